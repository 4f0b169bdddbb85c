import LiftboardCore
import LiftboardWording

extension Coordinator {
  /// Rule 7.
  func decideDeleting(_ items: [ItemID], base: Int) -> Decision {
    var decision = Decision()
    var doomed: [ItemID] = []
    for item in items {
      if let refusal = refusal(toDelete: item, base: base) {
        decision.refusals.append(refusal.of(item))
      } else {
        doomed.append(item)
      }
    }
    guard !doomed.isEmpty else { return decision }
    let isDoomed = Set(doomed)
    let outermost = doomed.filter { !board.ancestors(of: $0).contains(where: isDoomed.contains) }
    decision.changes = [.remove(outermost)]
    decision.tookAny = true
    return decision
  }

  /// Why the item is not as this client last saw it: someone else has worked on it, or under it.
  func othersWork(on item: ItemID, since base: Int) -> Refusal? {
    let subtree = board.subtree(item)
    for id in subtree {
      if let rival = placer(of: id, since: base) { return moved(id, by: rival) }
    }
    for id in subtree {
      let fields = conflicts.writes[id]?.edited.sorted { $0.key < $1.key } ?? []
      for (name, marks) in fields {
        if let rival = marks.rival(of: peer, since: base) {
          return edited(id, field: name, by: rival)
        }
      }
    }
    return nil
  }

  private func refusal(toDelete item: ItemID, base: Int) -> Refusal? {
    guard let kind = board[item]?.kind else { return .gone }
    if !item.isRoot, let refusal = othersWork(on: item, since: base) { return refusal }
    guard kind == .placeholder || board.isArchived(item) else {
      return .misfit(.notArchived)
    }
    return nil
  }
}
