import LiftboardCore

/// Rules 1 to 4: which of a drop's items may land. A proposal needs no more than this.
extension Coordinator {
  struct Validation {
    var accepted: [DropItem] = []
    var refusals: [Refusal] = []
    /// Whether the whole drop would leave everything where it is.
    var leavesInPlace = false
  }

  func validate(_ drop: Drop, base: Int, filters: inout TypeFilters) -> Validation {
    let container = drop.destination.container
    if let refusal = refusal(ofDestination: container) {
      return Validation(refusals: drop.items.map(refusal.of))
    }
    let items = withoutNestedMoves(drop.items)
    if leavesInPlace(items, at: drop.destination, base: base) {
      return Validation(accepted: items, leavesInPlace: true)
    }

    var validator = DropValidator(self, container: container, base: base)
    var validation = Validation()
    for item in items {
      if let refusal = validator.admit(item, filters: &filters) {
        validation.refusals.append(refusal.of(item))
      } else {
        validation.accepted.append(item)
      }
    }
    guard let refusal = validator.overflow else { return validation }
    return Validation(refusals: validation.refusals + validation.accepted.map(refusal.of))
  }

  /// Rule 2.
  func leavesInPlace(_ items: [DropItem], at destination: Destination, base: Int) -> Bool {
    let container = destination.container
    guard let first = items.first,
      items.allSatisfy({ $0.isMove && board.parent(of: $0.landingID) == container })
    else { return false }
    if container == .archive { return true }
    let ids = items.map(\.landingID)
    return zip(ids, ids.dropFirst()).allSatisfy { board.sibling(after: $0) == $1 }
      && landing(of: ids, at: destination, base: base) == board.sibling(before: first.landingID)
  }

  /// Rule 1.
  private func refusal(ofDestination container: ItemID) -> Refusal? {
    guard board.contains(container) else { return .destinationUnknown }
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
