import LiftboardCore
import LiftboardWording

extension Coordinator {
  /// Rule 7.
  func decideDeleting(_ items: [ItemID], base: Int) -> Decision {
    var decision = Decision()
    var deleted: [ItemID] = []
    for item in items {
      if let refusal = refusal(toDelete: item, base: base) {
        decision.refusals.append(refusal.of(item))
      } else {
        deleted.append(item)
      }
    }
    guard !deleted.isEmpty else { return decision }
    let isDeleted = Set(deleted)
    let outermost = deleted.filter { !board.ancestors(of: $0).contains(where: isDeleted.contains) }
    decision.changes = [.remove(outermost)]
    decision.tookAny = true
    return decision
  }

  /// The conflict, if another client has placed or edited the item or anything under it.
  func conflict(under item: ItemID, since base: Int) -> Refusal? {
    let writes = writeTimes.writes(under: item, notBy: peer, since: base, on: board)
    if let id = writes.placed, let other = placer(of: id, since: base) {
      return moved(id, by: other)
    }
    for slot in writes.maybeEdited {
      let id = board.id(at: slot)
      for (name, writers) in conflicts.writes[id]?.edited.sorted(by: { $0.key < $1.key }) ?? [] {
        // `custom` sorts before the entries of its single fields, so those are never named.
        if let other = writers.lastAuthor(otherThan: peer, since: base) {
          return edited(id, field: name, by: other)
        }
      }
    }
    return nil
  }

  private func refusal(toDelete item: ItemID, base: Int) -> Refusal? {
    guard let kind = board[item]?.kind else { return .gone }
    if !item.isRoot, let refusal = conflict(under: item, since: base) { return refusal }
    guard kind == .placeholder || kind == .view || board.isArchived(item) else {
      return .misfit(.notArchived)
    }
    return nil
  }
}
