import LiftboardCore

// Every sentence that a refusal says to a person, but for `misfit`, whose causes word themselves.

extension Refusal {
  static let stale = Refusal(
    .stale, "The server has gone back to an earlier board since you saw it. Look, and try again.")
  static let destinationUnknown = Refusal(.destinationGone, "That place is not on the board.")
  static let gone = Refusal(.gone, "It is not on the board any more.")
  static let nothingToUndo = Refusal(.gone, "There is nothing to undo.")
  static let deletedForGood = Refusal(.gone, "What was deleted for good cannot be brought back.")
  static let exists = Refusal(.exists, "That id has been used on this board before.")
  static let cycle = Refusal(.cycle, "A card cannot go inside itself.")
  static let tooDeep = Refusal(.tooDeep, "Cards nest only \(Limits.cardLevels) levels deep.")
  static let commentGone = Refusal(.gone, "That comment is not there any more.")
  static let tooManyComments = Refusal(
    .tooLarge, "A card takes \(Limits.cardComments) comments at most.")
  static let copyTooLarge = Refusal(
    .tooLarge, "That is too much to copy at once. Copy it in parts.")
  static let setTooLarge = Refusal(
    .tooLarge, "A card can have \(Limits.setMembers) labels and assignees each at most.")
  static let tooMuchText = Refusal(
    .tooLarge,
    "A board holds \(Limits.boardTextBytes >> 20) MB of text at most. Delete some from the archive."
  )
  static let boardFull = Refusal(
    .tooLarge, "A board holds \(Limits.boardItems) items at most. Delete some from the archive.")

  static func fileTooLarge(limit: Int) -> Refusal {
    Refusal(.tooLarge, "A file can be \(limit >> 20) MB at most.")
  }

  static func misfit(_ message: String) -> Refusal { Refusal(.misfit, message) }
}

extension Coordinator {
  func destinationArchived(_ container: ItemID) -> Refusal {
    let thrownAway = ([container] + board.ancestors(of: container)).dropLast().last ?? container
    let rival = conflicts.writes[thrownAway]?.archived.stamps.last?.author
    return Refusal(
      .destinationGone, "\(name(of: container)) is in the archive.",
      by: rival?.peer == peer ? nil : rival)
  }

  func locked(_ list: ItemID) -> Refusal { Refusal(.locked, "\(name(of: list)) is locked.") }

  func moved(_ item: ItemID, by rival: Author) -> Refusal {
    let deed =
      switch board.parent(of: item) ?? .board {
      case .archive: "archived \(name(of: item))"
      case .board, .labels, .people: "moved \(name(of: item))"
      case let parent: "moved \(name(of: item)) to \(name(of: parent))"
      }
    return Refusal(.moved, "\(rival.name) \(deed) first.", by: rival)
  }

  func archived(_ above: ItemID, around item: ItemID, by rival: Author) -> Refusal {
    Refusal(
      .moved, "\(rival.name) archived \(name(of: above)), with \(name(of: item)) in it.", by: rival)
  }

  func edited(_ item: ItemID, field: String, by rival: Author) -> Refusal {
    Refusal(.edited, "\(rival.name) changed \(name(of: item)) first (\(field)).", by: rival)
  }

  func unaccepted(by list: ItemID, accepts: [MediaType]) -> Refusal {
    var wanted: [String] = []
    for word in accepts.prefix(8).map(\.inWords) where !wanted.contains(word) {
      wanted.append(word)
    }
    let what = wanted.isEmpty ? "nothing" : "only \(wanted.joined(separator: ", "))"
    return Refusal(.unaccepted, "\(name(of: list)) takes \(what).")
  }

  func duplicate(in list: ItemID) -> Refusal {
    Refusal(.duplicate, "\(name(of: list)) already has this card, or a copy of it.")
  }

  func full(_ list: ItemID, limit: Int) -> Refusal {
    let room = limit - board.childCount(of: list)
    let state = room > 0 ? "has room for only \(room) more" : "is full"
    return Refusal(.full, "\(name(of: list)) \(state): its limit is \(limit).")
  }

  func name(of item: ItemID) -> String {
    item == .archive ? "The archive" : (board[item]?.title ?? "").quoted
  }
}

extension MediaType {
  fileprivate var inWords: String {
    switch rawValue {
    case MediaType.card.rawValue: "cards"
    case MediaType.anyFile.rawValue: "files"
    case "image/*": "images"
    case "audio/*": "audio"
    case "video/*": "videos"
    case "application/*": "documents"
    case "text/*", "text/plain": "text"
    case "text/uri-list": "links"
    default: rawValue
    }
  }
}
