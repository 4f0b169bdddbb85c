import LiftboardCore

extension Coordinator {
  /// Rule 5: the item that `items` land behind, or nil for the top.
  func landing(of items: [ItemID], at destination: Destination, base: Int) -> ItemID? {
    let container = destination.container
    let block = Block(items)

    func holds(_ anchor: ItemID) -> Bool {
      board.parent(of: anchor) == container && !block.contains(anchor)
        && placer(of: anchor, since: base) == nil
    }
    // At one gap, the first to arrive stays first.
    func behindEarlierArrivals(following anchor: ItemID?) -> ItemID? {
      let next =
        if let anchor { board.sibling(after: anchor) } else { board.firstChild(of: container) }
      guard let next, base < board.seq else { return anchor }
      let stops = items + (destination.before.map { [$0] } ?? [])
      return writeTimes.endOfRun(from: next, stoppingAt: stops, notBy: peer, since: base, on: board)
        ?? anchor
    }

    switch destination.after {
    case .top: return behindEarlierArrivals(following: nil)
    case .item(let anchor) where holds(anchor): return behindEarlierArrivals(following: anchor)
    case .item, nil: break
    }
    if let before = destination.before, holds(before) {
      var previous = board.sibling(before: before)
      while let item = previous, block.contains(item) { previous = board.sibling(before: item) }
      return previous
    }
    return board.child(of: container, before: destination.index ?? .max, without: items)
  }
}
