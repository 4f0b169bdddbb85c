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
    /// Whether no item changed its container, so that a drop is told by its edit, as on a swimlane.
    package var staysInPlace = false
    /// For each item that was edited, the patch that would take the edit back.
    package var inverses: [ItemID: Patch] = [:]
    /// The card that got a dot, or else the one that lost it.
    package var vote: (card: ItemID, isTakenBack: Bool)?

    package init() {}
  }

  /// Summarizes an event for a client, which cannot tell an undo from any other op.
  package init(_ event: Event, before board: Board) {
    var context = Context()
    context.isFromUpload = event.op == nil
    for case .place(let ids, _, _) in event.changes {
      context.sources += ids.compactMap(board.parent(of:))
    }
    context.staysInPlace = event.changes.allSatisfy { change in
      guard case .place(let ids, let container, _) = change else { return true }
      return container == .people || ids.allSatisfy { board.parent(of: $0) == container }
    }
    for case .put(let id, let fields) in event.changes {
      guard let item = board[id] else { continue }
      let old = fields.map { ($0.name, item.fields[$0.name] ?? .null) }
      context.inverses[id] = Patch(fields: JSONObject(members: old))
      let dots = Item(fields: fields).voteCount - item.voteCount
      if fields["votes"] != nil, abs(dots) == 1 { context.vote = (id, dots < 0) }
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
    } else if let comment = event.editedComment {
      say(.editedComment, about: [comment.card])
    } else if let vote = context.vote {
      say(vote.isTakenBack ? .tookVoteBack : .voted, about: [vote.card])
    } else if let drop = DroppedBlock(event.changes),
      !context.staysInPlace || context.inverses.isEmpty
    {
      describe(drop, sources: context.sources)
      describeDetails(of: event, context)
    } else if case .put(let id, let fields) = event.changes.first {
      if context.isFromUpload {
        say(fields["kind"] == nil ? .attachedFile : .uploaded, about: [id])
      } else {
        describeEdits(event.changes, beginningWith: id, fields, context)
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
      case .views? where sources.isEmpty: .addedView
      case _ where sources.isEmpty && drop.isAllPlaceholders:
        drop.ids.count == 1 ? .startedUpload : .startedUploads
      case _ where sources.isEmpty: drop.startsWithCopy ? .copied : .added
      case .board?: sources.first == .archive ? .restoredToBoard : .reorderedInBoard
      case .labels?, .people?, .views?: sources.first == .archive ? .restored : .reordered
      case _ where sources.first == .archive: .restoredTo
      case source: .reorderedIn
      default: source == nil ? .movedTo : .movedFromTo
      }
    say(sentence, about: drop.ids)
    to = drop.container
    if sentence == .movedFromTo { from = source }
  }

  /// Adds what else a move did, or where archived cards went.
  private mutating func describeDetails(of event: Event, _ context: Context) {
    if sentence == .archived, event.op?.hasPrefix(Self.transferPrefix) == true {
      sentence = .movedAway
    }
    guard sentence == .movedTo || sentence == .movedFromTo, !isUndo else { return }
    let (ids, edit) = Self.edits(in: event.changes, context)
    guard ids.count == count, let both = edit.sentenceWithMove else { return }
    (sentence, from, tag, date) = (both, nil, edit.tag, edit.date)
  }

  private mutating func describeEdits(
    _ changes: [Change], beginningWith id: ItemID, _ fields: JSONObject, _ context: Context
  ) {
    var (ids, edit) = Self.edits(in: changes, context)
    // Showing authors also edits every card. An erased `put` has no fields to have an inverse of.
    if id == .board || ids.isEmpty {
      (ids, edit) = ([id], FieldEdit(of: id, fields, inverse: context.inverses[id] ?? Patch()))
    }
    if ids.count > 1, !edit.sentence.hasManyForm { edit = FieldEdit() }
    say(edit.sentence, about: ids)
    (tag, date) = (edit.tag, edit.date)
    guard sentence == .renamed else { return }
    oldTitle = (context.inverses[id]?.fields["title"]?.string ?? "").shortened.cut(toJSONBytes: 186)
    newTitle = fields["title"]?.string?.shortened.cut(toJSONBytes: 186)
  }

  /// The items that were edited, and what was done to them if that was the same for all.
  private static func edits(in changes: [Change], _ context: Context) -> ([ItemID], FieldEdit) {
    var (ids, common) = ([ItemID](), FieldEdit?.none)
    for case .put(let id, let fields) in changes {
      guard let inverse = context.inverses[id] else { continue }
      ids.append(id)
      guard common != FieldEdit() else { continue }
      let edit = FieldEdit(of: id, fields, inverse: inverse)
      common = common == nil || common == edit ? edit : FieldEdit()
    }
    return (ids, common ?? FieldEdit())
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
