import LiftboardCore
import LiftboardDisplay

/// The board as columns of rows, without what a filter hides.
struct BoardLayout {
  struct Entry: Equatable {
    let id: ItemID
    /// 0 for a list's own cards.
    let depth: Int
  }

  struct Column {
    let list: ItemID
    /// Each card, followed by its subcards.
    let entries: [Entry]
  }

  /// Where an item is shown. A list stands in row -1, above its cards.
  struct Spot: Comparable {
    var column: Int
    var row: Int

    static func < (left: Spot, right: Spot) -> Bool {
      (left.column, left.row) < (right.column, right.row)
    }
  }

  let isFiltered: Bool
  private(set) var columns: [Column] = []
  private var spots: [ItemID: Spot] = [:]

  init(_ board: Board, showing matches: ((Item) -> Bool)? = nil) {
    isFiltered = matches != nil

    func collect(under parent: ItemID, depth: Int, into entries: inout [Entry]) {
      for id in board.children(of: parent) {
        guard let item = board[id], item.kind == .card || item.kind == .placeholder else {
          continue
        }
        entries.append(Entry(id: id, depth: depth))
        if board.childCount(of: id) > 0 { collect(under: id, depth: depth + 1, into: &entries) }
        // A card that does not match is still shown if one of its subcards does.
        if entries.last?.id == id, matches?(item) == false { entries.removeLast() }
      }
    }
    for list in board.children(of: .board) where board[list]?.kind == .list {
      var entries: [Entry] = []
      collect(under: list, depth: 0, into: &entries)
      spots[list] = Spot(column: columns.count, row: -1)
      for (row, entry) in entries.enumerated() {
        spots[entry.id] = Spot(column: columns.count, row: row)
      }
      columns.append(Column(list: list, entries: entries))
    }
  }

  func spot(of id: ItemID) -> Spot? { spots[id] }

  /// What is shown at the spot, or nearest to it.
  func item(near spot: Spot) -> ItemID? {
    guard !columns.isEmpty else { return nil }
    let column = columns[spot.column.clamped(to: 0...columns.count - 1)]
    let row = min(spot.row, column.entries.count - 1)
    return row < 0 ? column.list : column.entries[row].id
  }

  /// The items that are shown, from left to right and from the top down.
  func inOrder(_ ids: some Sequence<ItemID>) -> [ItemID] {
    ids.compactMap { id in spots[id].map { (id, $0) } }.sorted { $0.1 < $1.1 }.map(\.0)
  }
}

extension Int {
  func clamped(to range: ClosedRange<Int>) -> Int {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }
}
