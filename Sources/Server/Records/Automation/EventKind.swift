import LiftboardCore

/// What a webhook can ask to hear of.
package enum EventKind: String, CaseIterable, Sendable {
  case added, moved, completed, edited, commented, archived, deleted
}

extension Event {
  /// One event can be of several kinds: a drop into a list that marks cards done moves and
  /// completes. Whatever is of no other kind is `edited`.
  package var kinds: Set<EventKind> {
    if let comment { return [comment.text == nil ? .deleted : .commented] }
    var (kinds, made) = (Set<EventKind>(), Set<ItemID>())
    for change in changes {
      switch change {
      case .put(let id, let fields) where fields["kind"] != nil:
        made.insert(id)
        // An upload counts once it has arrived.
        if fields["kind"] == "card" || fields["kind"] == "list" { kinds.insert(.added) }
      case .put(_, let fields):
        kinds.insert(fields["done"] == true ? .completed : .edited)
        if fields.count > 1 { kinds.insert(.edited) }
      case .place(let ids, let container, _) where !ids.allSatisfy(made.contains):
        kinds.insert(container == .archive ? .archived : .moved)
      // Without an op, it is the placeholder of an upload that has ended.
      case .remove where op != nil:
        kinds.insert(.deleted)
      case .place, .remove:
        break
      }
    }
    return kinds.isEmpty ? [.edited] : kinds
  }
}
