import LiftboardCore

/// How much a drop adds to a board.
struct Footprint {
  var items = 0
  var textBytes = 0

  static func + (left: Footprint, right: Footprint) -> Footprint {
    Footprint(items: left.items + right.items, textBytes: left.textBytes + right.textBytes)
  }
}

extension Coordinator {
  func footprint(of item: DropItem) -> Footprint {
    let made: [Item] =
      switch item {
      case .move: []
      case .new, .promise: subject(of: item).map { [$0] } ?? []
      case .copy(let source, _): board.subtree(source).compactMap { board[$0] }
      }
    return Footprint(items: made.count, textBytes: made.reduce(0) { $0 + $1.textBytes })
  }

  func hasRoom(forText bytes: Int) -> Bool {
    bytes <= 0 || board.textBytes + bytes <= Limits.boardTextBytes
  }
}
