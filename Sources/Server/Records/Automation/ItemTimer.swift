import LiftboardCore

/// A card with `repeat` or a list with `archiveAfter`, and how far the server has dealt with it.
package struct ItemTimer: Equatable, Sendable {
  package let item: ItemID
  /// The event that last set the field.
  package let seq: Int
  /// A repeat's times up to this one are dealt with. Times are in seconds since 1970.
  package var since: Int
  /// When to look at the item next. Nil for never.
  package var due: Int?

  package init(item: ItemID, seq: Int, since: Int, due: Int?) {
    self.item = item
    self.seq = seq
    self.since = since
    self.due = due
  }
}
