import LiftboardCore
import LiftboardJSON

extension EventSummary {
  /// What an event does not say of itself. The server reads it from the log, and a client from the
  /// board before the event.
  package struct Context {
    package var isUndo = false
    /// Whether an upload finished or was abandoned.
    package var isFromUpload = false
    /// The containers that the moved items came from.
    package var sources: [ItemID] = []
    /// Whether it is a drop that only edited its items, as on a swimlane.
    package var staysInPlace = false
    /// The title that the edited item had.
    package var oldTitle = ""
    /// Whether the edited item lost a file.
    package var lostFile = false

    package init() {}
  }

  /// Summarizes an event for a client, which cannot tell an undo from any other op.
  package init(_ event: Event, before board: Board) {
    var context = Context()
    context.isFromUpload = event.op == nil
    for case .place(let ids, _, _) in event.changes {
      context.sources += ids.compactMap(board.parent(of:))
    }
    if case .put(let id, let fields) = event.changes.first, let item = board[id] {
      context.oldTitle = item.title
      context.lostFile = Item(fields: fields).fileCount < item.fileCount
    }
    self.init(event, context: context)
  }

  package init(_ event: Event, context: Context) {
    self.init(
      seq: event.seq, at: event.at, name: event.by.name.cut(toJSONBytes: 400),
      account: event.by.account,
      isUndo: context.isUndo)
    if let comment = event.comment {
      say(comment.text == nil ? .removedComment : .commented, about: [comment.card])
    } else if !context.staysInPlace, let drop = DroppedBlock(event.changes) {
      describe(drop, sources: context.sources)
    } else if case .put(let id, let fields) = event.changes.first {
      say(Self.sentence(forEditOf: id, fields, context), about: [id])
      if sentence == .madeDue { date = fields["due"]?.string.map { String($0.prefix(10)) } }
      if sentence == .renamed {
        oldTitle = context.oldTitle.shortened.cut(toJSONBytes: 186)
        newTitle = fields["title"]?.string?.shortened.cut(toJSONBytes: 186)
      }
    } else {
      for case .remove(let ids) in event.changes { count += ids.count }
      if count > 0 {
        sentence =
          context.isFromUpload ? .abandonedUpload : count == 1 ? .deletedItem : .deletedItems
      }
    }
    while items.count > 1, encoded().count > Self.maximumBytes { items.removeLast() }
  }

  private mutating func say(_ sentence: ActivitySentence, about ids: [ItemID]) {
    self.sentence = sentence
    items = Array(ids.prefix(Self.maximumItems))
    count = ids.count
  }

  private mutating func describe(_ drop: DroppedBlock, sources: [ItemID]) {
    let source = sources.allSatisfy { $0 == sources.first } ? sources.first : nil
    let sentence: ActivitySentence =
      switch drop.container {
      case nil: .moved
      case .archive?: .archived
      case .board? where sources.isEmpty: .addedList
      case .labels? where sources.isEmpty: .addedLabel
      case .people? where sources.isEmpty: .addedPerson
      case _ where sources.isEmpty && drop.isAllPlaceholders:
        drop.ids.count == 1 ? .startedUpload : .startedUploads
      case _ where sources.isEmpty: drop.startsWithCopy ? .copied : .added
      case .board?: sources.first == .archive ? .restoredToBoard : .reorderedInBoard
      case .labels?, .people?: sources.first == .archive ? .restored : .reordered
      case _ where sources.first == .archive: .restoredTo
      case source: .reorderedIn
      default: source == nil ? .movedTo : .movedFromTo
      }
    say(sentence, about: drop.ids)
    to = drop.container
    if sentence == .movedFromTo { from = source }
  }

  private static func sentence(forEditOf id: ItemID, _ fields: JSONObject, _ context: Context)
    -> ActivitySentence
  {
    if context.isFromUpload { return fields["kind"] == nil ? .attachedFile : .uploaded }
    // A cover goes and comes back with its file.
    if fields["files"] != nil, fields.allSatisfy({ $0.name == "files" || $0.name == "cover" }) {
      return context.lostFile ? .removedFile : .attachedFile
    }
    guard fields.count == 1, let field = Field(rawValue: fields[0].name) else { return .edited }
    let value = fields[0].value
    let (changed, cleared): (ActivitySentence, ActivitySentence) =
      switch field {
      case .title: (.renamed, id == .board ? .clearedBoardTitle : .clearedTitle)
      case .done: (value == true ? .markedDone : .markedNotDone, .markedNotDone)
      case .locked: (value == true ? .locked : .unlocked, .unlocked)
      case .due: (.madeDue, .clearedDue)
      case .description: (.changedDescription, .clearedDescription)
      case .labels: (.changedLabels, .clearedLabels)
      case .assignees: (.changedAssignees, .clearedAssignees)
      case .url: (.changedLink, .clearedLink)
      case .custom: (.changedCustomFields, .clearedCustomFields)
      case .cover: (.changedCover, .clearedCover)
      case .color: (.changedColor, .clearedColor)
      case .limit: (.changedLimit, .clearedLimit)
      case .template, .unique, .accepts, .onEnter, .onLeave, .archiveAfter:
        (.changedSettings, .clearedSettings)
      case .coverColor: (.changedCover, .clearedCover)
      case .voteBudget, .timer, .showAuthors, .votes, .repeat, .stack, .query: (.edited, .edited)
      }
    return value.isNull ? cleared : changed
  }
}

extension String {
  /// Cut to take at most `limit` bytes between the quotes of a JSON string.
  fileprivate func cut(toJSONBytes limit: Int) -> String {
    func fitting(_ budget: Int) -> Substring.UnicodeScalarView {
      var left = budget
      return unicodeScalars.prefix { scalar in
        left -= scalar < " " ? 6 : scalar == "\"" || scalar == "\\" ? 2 : UTF8.width(scalar)
        return left >= 0
      }
    }
    guard fitting(limit).endIndex < endIndex else { return self }
    return String(fitting(limit - "…".utf8.count)) + "…"
  }
}
