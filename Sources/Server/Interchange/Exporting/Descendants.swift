import LiftboardCore
import LiftboardProtocol

/// The items under a container, each before its children. It walks the tree's links, and so needs
/// no memory however many there are.
struct Descendants: Sequence, IteratorProtocol {
  private let board: Board
  private let entering: (ItemID, _ depth: Int) -> Bool
  private var cursor: Forest.Slot?
  private var depth = 0

  /// - Parameter entering: whether to visit an item's children. The container's own are at depth 0.
  init(of container: ItemID, on board: Board, entering: @escaping (ItemID, Int) -> Bool) {
    self.board = board
    self.entering = entering
    cursor = board.slot(of: container).flatMap(board.forest.firstChild(of:))
  }

  mutating func next() -> (id: ItemID, depth: Int)? {
    guard var slot = cursor else { return nil }
    let (forest, current) = (board.forest, (id: board.id(at: slot), depth: depth))
    if let child = forest.firstChild(of: slot), entering(current.id, depth) {
      (cursor, depth) = (child, depth + 1)
      return current
    }
    while forest.sibling(after: slot) == nil, depth > 0, let parent = forest.parent(of: slot) {
      (slot, depth) = (parent, depth - 1)
    }
    cursor = forest.sibling(after: slot)
    return current
  }
}

extension Board {
  /// The cards under `container`, each before its subcards. Those directly in it are at depth 0.
  func cards(under container: ItemID) -> LazyFilterSequence<Descendants> {
    Descendants(of: container, on: self) { id, _ in self[id]?.kind == .card }
      .lazy.filter { self[$0.id]?.kind == .card }
  }

  /// The direct children of `container` that are lists.
  func lists(in container: ItemID) -> LazyFilterSequence<Descendants> {
    Descendants(of: container, on: self) { _, _ in false }.lazy.filter {
      self[$0.id]?.kind == .list
    }
  }

  /// Visits every root and item in a snapshot's order: root by root, and level by level.
  func forEachInSnapshotOrder(_ visit: (ItemID) async throws -> Void) async rethrows {
    for root in rootsInSnapshotOrder {
      try await visit(root)
      var (level, hasMore) = (0, true)
      while hasMore {
        hasMore = false
        for (id, depth) in Descendants(of: root, on: self, entering: { [level] in $1 < level })
        where depth == level {
          try await visit(id)
          hasMore = hasMore || childCount(of: id) > 0
        }
        level += 1
      }
    }
  }
}
