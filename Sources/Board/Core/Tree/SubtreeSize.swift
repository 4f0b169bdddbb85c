/// Totals over an item and all under it. The board keeps them, so that no rule walks a subtree.
package struct SubtreeSize: Equatable, Sendable {
  package var items = 0
  /// About how long the items' fields are as JSON.
  package var textBytes = 0
  // The cards at each level, where the item itself is level 1. Level 4 includes any that are deeper.
  var cardsAtLevel1: Int32 = 0
  var cardsAtLevel2: Int32 = 0
  var cardsAtLevel3: Int32 = 0
  var cardsAtLevel4: Int32 = 0

  /// How many levels a card has with its subcards, up to ``Limits/cardLevels``.
  package var cardLevels: Int {
    cardsAtLevel4 > 0 ? 4 : cardsAtLevel3 > 0 ? 3 : cardsAtLevel2 > 0 ? 2 : Int(cardsAtLevel1)
  }

  /// What it adds to the totals of its parent.
  var seenFromParent: SubtreeSize {
    SubtreeSize(
      items: items, textBytes: textBytes, cardsAtLevel2: cardsAtLevel1,
      cardsAtLevel3: cardsAtLevel2, cardsAtLevel4: cardsAtLevel3 + cardsAtLevel4)
  }

  mutating func add(_ other: SubtreeSize, times factor: Int32 = 1) {
    items += other.items * Int(factor)
    textBytes += other.textBytes * Int(factor)
    cardsAtLevel1 += other.cardsAtLevel1 * factor
    cardsAtLevel2 += other.cardsAtLevel2 * factor
    cardsAtLevel3 += other.cardsAtLevel3 * factor
    cardsAtLevel4 += other.cardsAtLevel4 * factor
  }
}

extension Board {
  package func subtreeSize(of id: ItemID) -> SubtreeSize {
    slots[id].map { sizes[$0] } ?? SubtreeSize()
  }

  /// How many of the item's direct children are cards.
  package func cardCount(in id: ItemID) -> Int { Int(subtreeSize(of: id).cardsAtLevel2) }
}
