import LiftboardCore

/// Where this terminal's own drag points.
enum Aim: Equatable {
  /// Behind a neighbour, or first. The index stands in if someone takes the neighbour away.
  case gap(in: ItemID, after: ItemID?, index: Int)
  case into(ItemID)
  case archive
  case nowhere
}

/// What this terminal has lifted, and where it is aiming it.
struct HeldItems {
  let items: [ItemID]
  let holdsLists: Bool
  var isCopy: Bool
  var aim = Aim.nowhere

  /// Begins aimed at the first item's own place. Out of a template it is a copy.
  init(_ items: [ItemID], on board: Board, _ layout: BoardLayout) {
    self.items = items
    holdsLists = board.parent(of: items[0]) == .board
    isCopy = items.allSatisfy { board.ancestors(of: $0).contains { board[$0]?.isTemplate == true } }
    aim = DropTargets(self, on: board, layout).gap(before: items[0])
  }
}
