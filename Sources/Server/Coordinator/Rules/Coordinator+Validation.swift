import LiftboardCore
import LiftboardWording

/// Rules 1 to 4: which of a drop's items may land. A proposal needs no more than this.
extension Coordinator {
  struct Landing {
    let item: DropItem
    /// What the drop's edit makes of it.
    var revision: Revision?
  }

  struct Validation {
    var accepted: [Landing] = []
    var refusals: [Refusal] = []
    /// Whether the whole drop would leave everything as it is.
    var changesNothing = false
  }

  func validate(_ drop: Drop, restoring: [ItemID: Patch] = [:], base: Int, totals: inout OpTotals)
    -> Validation
  {
    let container = drop.destination?.container
    if let refusal = container.flatMap(refusal(ofDestination:)) {
      return Validation(refusals: drop.items.map(refusal.of))
    }
    let items = container == nil ? drop.items : withoutNestedMoves(drop.items)
    var landings = items.map { Landing(item: $0) }
    var editRefusals: [Int: Refusal] = [:]
    for index in items.indices {
      guard let patch = drop.edit ?? restoring[items[index].landingID],
        let edit = check(patch, on: items[index], base: base, totals: &totals)
      else { continue }
      (landings[index].revision, editRefusals[index]) = (edit.revision, edit.refusal)
    }
    if editRefusals.isEmpty, changesNothing(landings, at: drop.destination, base: base) {
      return Validation(accepted: landings, changesNothing: true)
    }

    var validator = container.map { DropValidator(self, container: $0, base: base) }
    var validation = Validation()
    for (index, landing) in landings.enumerated() {
      let refusal =
        container == nil
        ? refusal(toStay: landing.item, base: base) ?? editRefusals[index]
        : validator?.admit(landing, unless: editRefusals[index], filters: &totals.filters)
      if let refusal {
        validation.refusals.append(refusal.of(landing.item))
      } else {
        validation.accepted.append(landing)
      }
    }
    guard let refusal = validator?.overflow else { return validation }
    return Validation(
      refusals: validation.refusals + validation.accepted.map { refusal.of($0.item) })
  }

  /// Rule 2.
  func changesNothing(_ landings: [Landing], at destination: Destination?, base: Int) -> Bool {
    guard landings.allSatisfy({ $0.item.isMove && $0.revision?.put.isEmpty != false }) else {
      return false
    }
    guard let destination else {
      return landings.allSatisfy { board.parent(of: $0.item.landingID) != nil }
    }
    let container = destination.container
    guard let first = landings.first?.item.landingID,
      landings.allSatisfy({ board.parent(of: $0.item.landingID) == container })
    else { return false }
    if container == .archive { return true }
    let ids = landings.map(\.item.landingID)
    return zip(ids, ids.dropFirst()).allSatisfy { board.sibling(after: $0) == $1 }
      && landing(of: ids, at: destination, base: base) == board.sibling(before: first)
  }

  /// The conflict, if another client has placed the item, or archived something above it.
  func conflict(moving id: ItemID, since lifted: Int) -> Refusal? {
    if let other = placer(of: id, since: lifted) { return moved(id, by: other) }
    for above in board.ancestors(of: id) {
      if let other = conflicts.writes[above]?.archived.lastAuthor(otherThan: peer, since: lifted) {
        return archived(above, around: id, by: other)
      }
    }
    return nil
  }

  /// Nil for what the edit does not apply to. A placeholder has none of a card's fields yet.
  private func check(_ patch: Patch, on item: DropItem, base: Int, totals: inout OpTotals)
    -> EditOutcome?
  {
    guard let subject = subject(of: item), subject.kind != .placeholder else { return nil }
    let lifted: Int? = if case .move(_, let lifted) = item { lifted ?? base } else { nil }
    return check(patch, on: subject, item.source ?? item.landingID, since: lifted, totals: &totals)
  }

  private func refusal(toStay item: DropItem, base: Int) -> Refusal? {
    guard case .move(let id, let lifted) = item, board.contains(id) else { return .gone }
    return id.isRoot ? .misfit(.notDroppable) : conflict(moving: id, since: lifted ?? base)
  }

  /// Rule 1.
  private func refusal(ofDestination container: ItemID) -> Refusal? {
    // A board has no root for views until it has a view.
    guard board.contains(container) || container == .views else { return .destinationUnknown }
    if board.isArchived(container) { return destinationArchived(container) }
    return board.lockedList(around: container).map(locked)
  }

  /// Leaves out each move of something that lies under another moved item, and travels with it.
  private func withoutNestedMoves(_ items: [DropItem]) -> [DropItem] {
    guard items.count > 1 else { return items }
    let moved = Set(items.lazy.filter { $0.isMove && !$0.landingID.isRoot }.map(\.landingID))
    return items.filter {
      !$0.isMove || !board.ancestors(of: $0.landingID).contains(where: moved.contains)
    }
  }
}
