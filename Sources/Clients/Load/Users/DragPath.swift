import LiftboardCore
import LiftboardProtocol
import LiftboardSystem

/// Where a simulated hand is. It drifts over the cards as a real one does, with a new point at
/// each step and a new gap every few.
struct DragPath {
  private let columns: [(list: ItemID, cards: [ItemID])]
  /// In lists and in cards.
  private var position: (x: Double, y: Double)
  private var goal: (x: Double, y: Double)

  /// Nil if there is no card to lift.
  init?(over columns: [(list: ItemID, cards: [ItemID])], using random: inout SeededRandom) {
    self.columns = columns
    guard
      let column = random.pick(columns.indices.filter { !columns[$0].cards.isEmpty })
    else { return nil }
    position = (
      Double(column) + 0.5, Double(random.number(below: columns[column].cards.count)) + 0.5
    )
    goal = position
    changeMind(using: &random)
  }

  var cardCount: Int { columns.reduce(0) { $0 + $1.cards.count } }

  var pointer: Pointer {
    let (list, cards) = columns[Int(position.x)]
    let row = Int(position.y)
    return Pointer(
      over: row < cards.count ? cards[row] : list,
      x: Int((position.x * 1000).rounded(.down)) % 1000,
      y: Int((position.y * 1000).rounded(.down)) % 1000)
  }

  var destination: Destination {
    let (list, cards) = columns[Int(position.x)]
    let gap = min(Int(position.y.rounded()), cards.count)
    return Destination(
      in: list, after: gap == 0 ? .top : .item(cards[gap - 1]),
      before: gap < cards.count ? cards[gap] : nil, index: gap)
  }

  mutating func step(using random: inout SeededRandom) {
    if abs(goal.x - position.x) + abs(goal.y - position.y) < 0.1 { changeMind(using: &random) }
    position = (position.x + (goal.x - position.x) / 12, position.y + (goal.y - position.y) / 12)
  }

  mutating func changeMind(using random: inout SeededRandom) {
    let column = random.number(below: columns.count)
    let row = position.y + .random(in: -5...5, using: &random)
    goal = (
      Double(column) + .random(in: 0.2...0.8, using: &random),
      min(max(row, 0), Double(columns[column].cards.count))
    )
  }
}
