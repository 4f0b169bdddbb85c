import LiftboardCore
import LiftboardJSON

extension LogEntry {
  /// The items that the event is about, and the cards and lists that they were put in.
  package var subjects: [ItemID] {
    var subjects: [ItemID] = []
    subjects.reserveCapacity(event.changes.count + 1)
    for change in event.changes {
      switch change {
      case .put(let id, _): subjects.append(id)
      case .place(let ids, let container, _):
        subjects += ids
        subjects.append(container)
      case .remove(let ids): subjects += ids
      }
    }
    return subjects
  }

  /// The entry without anything that people wrote on these items. Their kinds and numbers stay, so
  /// that the log still replays to the same state once the items have been removed from it.
  package func forgetting(_ items: Set<ItemID>) -> LogEntry {
    // The ids of an insertion's comments follow from how many each card before them has.
    let isInsertedCount = { (name: String) in cause == .insertion && name == "comments" }
    let changes = event.changes.map { change -> Change in
      guard case .put(let id, let fields) = change, items.contains(id) else { return change }
      let kept = fields.filter {
        $0.name == "kind" || $0.name == "number" || isInsertedCount($0.name)
      }
      return .put(id, fields: JSONObject(members: kept))
    }
    let reversal = reversal.map { $0.forgetting(items) }
    let forgetsComment = writtenComment.map { items.contains($0.card) } ?? false
    return (forgetsComment ? forgettingComment() : self).with(changes, reversal)
  }

  /// The comment that the event adds or edits.
  package var writtenComment: CommentChange? {
    event.editedComment ?? event.comment.flatMap { $0.text == nil ? nil : $0 }
  }

  /// The entry with the text of the comment that it added or edited left empty.
  package func forgettingComment() -> LogEntry {
    func emptied(_ comment: CommentChange) -> CommentChange {
      CommentChange(card: comment.card, id: comment.id, text: comment.text.map { _ in "" })
    }
    var entry = self
    entry.event.comment = event.comment.map(emptied)
    entry.event.editedComment = event.editedComment.map(emptied)
    return entry
  }

  private func with(_ changes: [Change], _ reversal: [Reversal]) -> LogEntry {
    var event = event
    event.changes = changes
    return LogEntry(event: event, cause: cause, reversal: reversal)
  }
}

extension Reversal {
  /// The step without what it would write on these items.
  func forgetting(_ items: Set<ItemID>) -> Reversal {
    switch self {
    case .revert(let item, _) where items.contains(item): .revert(item, Patch())
    case .moveBack(let moved, let place, let patches):
      .moveBack(moved, to: place, restoring: patches.filter { !items.contains($0.key) })
    default: self
    }
  }
}
