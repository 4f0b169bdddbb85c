import LiftboardCore

/// A place among a card's comments: the one with this id, or else the next.
package struct CommentCursor: Sendable {
  package let card: ItemID
  package let nextID: Int

  package init(on card: ItemID, at nextID: Int = .min) { (self.card, self.nextID) = (card, nextID) }
}
