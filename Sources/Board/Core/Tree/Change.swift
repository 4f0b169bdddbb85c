import LiftboardJSON

/// One committed change to a board. Protocol 1 will never have a fourth kind.
public enum Change: Equatable, Sendable {
  /// Creates the item, or merges the fields into it. `null` removes a field.
  case put(ItemID, fields: JSONObject)
  /// Takes the items from where they are, and puts them behind `after`, or first.
  case place([ItemID], in: ItemID, after: ItemID?)
  /// Forgets the items and all under them.
  case remove([ItemID])
}
