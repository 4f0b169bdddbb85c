import LiftboardJSON

extension Board {
  /// Far more than a board can make, and exact in JavaScript.
  private static let highestNumber = 1 << 40

  /// The card that has this number. It looks at every item.
  public func card(numbered number: Int) -> ItemID? { ids.first { self[$0]?.number == number } }

  /// Gives a number to each card that has none of its own, and returns the highest.
  package mutating func numberCards() -> Int {
    let cards = [ItemID.board, .archive].flatMap(subtree).filter { self[$0]?.kind == .card }
    var taken = Set<Int>()
    let unnumbered = cards.filter { card in
      guard let number = self[card]?.number, (1...Self.highestNumber).contains(number) else {
        return true
      }
      return !taken.insert(number).inserted
    }
    var last = taken.max() ?? 0
    for card in unnumbered {
      last += 1
      apply(.put(card, fields: ["number": .int(last)]))
    }
    return last
  }
}
