import LiftboardCore
import LiftboardJSON
import LiftboardWording

// Each refusal's reason, sentence and arguments. The sentences themselves are in the `Catalogue`.

extension Refusal {
  static let stale = Refusal(.stale, saying: .stale)
  static let destinationUnknown = Refusal(.destinationGone, saying: .destinationUnknown)
  static let gone = Refusal(.gone, saying: .gone)
  static let nothingToUndo = Refusal(.gone, saying: .nothingToUndo)
  static let deletedForGood = Refusal(.gone, saying: .deletedForGood)
  static let commentGone = Refusal(.gone, saying: .commentGone)
  static let exists = Refusal(.exists, saying: .exists)
  static let cycle = Refusal(.cycle, saying: .cycle)
  static let tooDeep = Refusal(.tooDeep, saying: .tooDeep, ["limit": .int(Limits.cardLevels)])
  static let tooManyComments = tooLarge(.tooManyComments, limit: Limits.cardComments)
  static let tooManyFiles = tooLarge(.tooManyFiles, limit: Limits.cardFiles)
  static let setTooLarge = tooLarge(.setTooLarge, limit: Limits.setMembers)
  static let boardFull = tooLarge(.boardFull, limit: Limits.boardItems)
  static let copyTooLarge = Refusal(.tooLarge, saying: .copyTooLarge)
  static let editTooLarge = Refusal(.tooLarge, saying: .editTooLarge)
  static let customTooLarge = Refusal(.tooLarge, saying: .customTooLarge)
  static let tooManyVoters = tooLarge(.tooManyVoters, limit: Limits.setMembers)
  static let notOwnComment = Refusal(.notYours, saying: .notOwnComment)
  static let notOwnVotes = Refusal(.notYours, saying: .notOwnVotes)
  static let votingOff = Refusal(.noVotes, saying: .votingOff)
  static let tooMuchText = tooLarge(.tooMuchText, bytes: Limits.boardTextBytes)

  static func noVotesLeft(limit: Int) -> Refusal {
    Refusal(.noVotes, saying: .noVotesLeft, ["limit": .int(limit)])
  }

  static func fileTooLarge(limit: Int) -> Refusal { tooLarge(.fileTooLarge, bytes: limit) }

  static func misfit(_ sentence: RefusalSentence) -> Refusal { Refusal(.misfit, saying: sentence) }

  /// For an item of this kind in a container that it does not fit.
  static func misplaced(_ kind: Item.Kind) -> Refusal {
    switch kind {
    case .list: misfit(.misplacedList)
    case .label: misfit(.misplacedLabel)
    case .person: misfit(.misplacedPerson)
    case .view: misfit(.misplacedView)
    case .card: misfit(.misplacedCard)
    case .placeholder: misfit(.misplacedFile)
    default: misfit(.notDroppable)
    }
  }

  private static func tooLarge(_ sentence: RefusalSentence, limit: Int) -> Refusal {
    Refusal(.tooLarge, saying: sentence, ["limit": .int(limit)])
  }

  private static func tooLarge(_ sentence: RefusalSentence, bytes: Int) -> Refusal {
    Refusal(.tooLarge, saying: sentence, ["megabytes": .int(bytes >> 20)])
  }
}

extension Coordinator {
  func destinationArchived(_ container: ItemID) -> Refusal {
    let outermost = ([container] + board.ancestors(of: container)).dropLast().last ?? container
    let archiver = conflicts.writes[outermost]?.archived.stamps.last?.author
    return refusal(
      .destinationGone, .destinationArchived, quoting: ["container": container],
      by: archiver?.peer == peer ? nil : archiver)
  }

  func locked(_ list: ItemID) -> Refusal { refusal(.locked, .locked, quoting: ["list": list]) }

  func moved(_ item: ItemID, by other: Author) -> Refusal {
    let name: JSONObject = ["name": .string(other.name)]
    return switch board.parent(of: item) ?? .board {
    case .archive: refusal(.moved, .archivedFirst, name, quoting: ["item": item], by: other)
    case .board, .labels, .people, .views:
      refusal(.moved, .movedFirst, name, quoting: ["item": item], by: other)
    case let parent:
      refusal(.moved, .movedToFirst, name, quoting: ["item": item, "to": parent], by: other)
    }
  }

  func archived(_ container: ItemID, around item: ItemID, by other: Author) -> Refusal {
    refusal(
      .moved, .archivedContainer, ["name": .string(other.name)],
      quoting: ["container": container, "item": item], by: other)
  }

  func edited(_ item: ItemID, field: String, by other: Author) -> Refusal {
    refusal(
      .edited, .editedFirst, ["name": .string(other.name), "field": .string(field)],
      quoting: ["item": item], by: other)
  }

  func noSuchField(_ field: String, on item: ItemID) -> Refusal {
    let args: JSONObject = ["field": .string(field)]
    return item == .archive
      ? Refusal(.misfit, saying: .noSuchFieldOnArchive, args)
      : refusal(.misfit, .noSuchField, args, quoting: ["item": item])
  }

  func unaccepted(by list: ItemID) -> Refusal {
    let types = Array(board[list]?.fields["accepts"]?.array?.prefix(8) ?? [])
    return types.isEmpty
      ? refusal(.unaccepted, .acceptsNothing, quoting: ["list": list])
      : refusal(.unaccepted, .acceptsOnly, ["types": .array(types)], quoting: ["list": list])
  }

  func noVote(on card: ItemID) -> Refusal {
    refusal(.noVotes, .noVoteThere, quoting: ["item": card])
  }

  func duplicate(in list: ItemID) -> Refusal {
    refusal(.duplicate, .duplicate, quoting: ["list": list])
  }

  func full(_ list: ItemID, limit: Int) -> Refusal {
    let room = limit - board.childCount(of: list)
    var args: JSONObject = ["limit": .int(limit)]
    if room > 0 { args["room"] = .int(room) }
    return refusal(.full, room > 0 ? .nearlyFull : .full, args, quoting: ["list": list])
  }

  /// Adds the titles of `items` to the arguments, and records whose they are.
  private func refusal(
    _ reason: Refusal.Reason, _ sentence: RefusalSentence, _ args: JSONObject = [:],
    quoting items: KeyValuePairs<String, ItemID>, by other: Author? = nil
  ) -> Refusal {
    var args = args
    for (name, item) in items { args[name] = .string(board[item]?.title.shortened ?? "") }
    var refusal = Refusal(reason, saying: sentence, args, by: other)
    refusal.quotedItems = items.map(\.value)
    return refusal
  }
}
