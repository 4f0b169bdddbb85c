import LiftboardCore
import LiftboardJSON

extension LogEntry {
  /// The items that the event is about, and the cards and lists that they were put in.
  package var subjects: [ItemID] {
    event.changes.flatMap { change in
      switch change {
      case .put(let id, _): [id]
      case .place(let ids, let container, _): ids + [container]
      case .remove(let ids): ids
      }
    }
  }

  /// The entry without anything that people wrote on these items. Their kinds stay, so that the
  /// log still replays to the same board once the items have been removed from it.
  package func forgetting(_ items: Set<ItemID>) -> LogEntry {
    let changes = event.changes.map { change -> Change in
      guard case .put(let id, let fields) = change, items.contains(id) else { return change }
      return .put(id, fields: fields["kind"].map { ["kind": $0] } ?? [:])
    }
    let reversal = reversal.map { step -> Reversal in
      guard case .revert(let edit) = step, items.contains(edit.item) else { return step }
      return .revert(Edit(edit.item))
    }
    let forgetsComment = event.comment.map { items.contains($0.card) } ?? false
    return (forgetsComment ? forgettingComment() : self).with(changes, reversal)
  }

  /// The entry with the text of the comment that it added left empty.
  package func forgettingComment() -> LogEntry {
    var entry = self
    entry.event.comment = event.comment.map {
      CommentChange(card: $0.card, id: $0.id, text: $0.text.map { _ in "" })
    }
    return entry
  }

  private func with(_ changes: [Change], _ reversal: [Reversal]) -> LogEntry {
    var event = event
    event.changes = changes
    return LogEntry(event: event, cause: cause, reversal: reversal)
  }
}
