import LiftboardCore
import LiftboardJSON

extension Coordinator {
  func decide(_ drop: Drop, base: Int, filters: inout TypeFilters) -> Decision {
    let validation = validate(drop, base: base, filters: &filters)
    let (items, destination) = (validation.accepted, drop.destination)
    var decision = Decision(refusals: validation.refusals, tookAny: !items.isEmpty)
    if items.isEmpty || validation.leavesInPlace { return decision }
    // What is left after some refusals may be in place, though the whole was not.
    if !decision.refusals.isEmpty, leavesInPlace(items, at: destination, base: base) {
      return decision
    }

    let block = items.map(\.landingID)
    var copier = Copier(self, reserving: drop.items.map(\.landingID))
    for item in items where !item.isMove {
      if case .copy(let source, let id) = item {
        copier.copy(source, as: id, into: &decision.changes)
      } else if let made = subject(of: item) {
        decision.changes.append(.put(item.landingID, fields: made.fields))
      }
      decision.reversal.append(.unmake(item.landingID))
    }
    let after = landing(of: block, at: destination, base: base)
    decision.changes.append(.place(block, in: destination.container, after: after))
    // Subcards are placed after their parent, so they are never in a detached subtree.
    decision.changes += copier.subcardPlacements
    decision.reversal += reversal(ofMoving: items.filter(\.isMove).map(\.landingID))
    return decision
  }

  /// What is being dropped: an item on the board, or the one that would be made.
  func subject(of item: DropItem) -> Item? {
    switch item {
    case .move(let id, _), .copy(let id, _):
      return board[id]
    case .new(_, let fields, _):
      return Item(fields: fields)
    case .promise(_, let file):
      var fields: JSONObject = [
        "kind": "placeholder", "title": .string(file.name),
        "mediaType": .string(file.mediaType.rawValue), "size": .int(file.size),
      ]
      if file.isCover { fields["asCover"] = true }
      return Item(fields: fields)
    }
  }

  func wasUsed(_ id: ItemID) -> Bool { board.contains(id) || conflicts.removedIDs.contains(id) }

  /// One step for each run of moved items that lie side by side, anchored to items that stay.
  private func reversal(ofMoving moved: [ItemID]) -> [Reversal] {
    let isMoved = Set(moved)
    return moved.compactMap { first in
      let previous = board.sibling(before: first)
      guard let parent = board.parent(of: first), !(previous.map(isMoved.contains) ?? false)
      else { return nil }
      let run = Array(
        sequence(first: first, next: board.sibling(after:)).prefix(while: isMoved.contains))
      let destination = Destination(
        in: parent, after: previous.map { .item($0) } ?? .top,
        before: run.last.flatMap(board.sibling(after:)))
      return .moveBack(run, to: destination)
    }
  }
}
