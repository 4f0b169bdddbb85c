import LiftboardCore

/// Tells which items a drop moves together. Most drops have one, which needs no hash table.
struct Block {
  private static let mostScanned = 8

  private let items: [ItemID]
  private let table: Set<ItemID>?

  init(_ items: [ItemID]) {
    self.items = items
    table = items.count > Self.mostScanned ? Set(items) : nil
  }

  func contains(_ item: ItemID) -> Bool { table?.contains(item) ?? items.contains(item) }
}
