/// How many copies of each origin each container holds, so that `unique` needs no scan.
struct CopyCounts: Sendable {
  private struct Key: Hashable {
    let origin: ItemID
    let parent: Forest.Slot
  }

  /// Split up for the same reason as a ``PagedArray``.
  private var shards = Self.empty
  /// Shared by all the boards that have no copies.
  private static let empty = [[Key: Int]](repeating: [:], count: 64)

  func contains(origin: ItemID, in parent: Forest.Slot) -> Bool {
    shards[shard(of: origin)][Key(origin: origin, parent: parent)] != nil
  }

  mutating func add(_ difference: Int, origin: ItemID, in parent: Forest.Slot) {
    let (shard, key) = (shard(of: origin), Key(origin: origin, parent: parent))
    let count = shards[shard][key, default: 0] + difference
    shards[shard][key] = count > 0 ? count : nil
  }

  private func shard(of origin: ItemID) -> Int { origin.hashValue & (shards.count - 1) }
}
