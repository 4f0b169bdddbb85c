import LiftboardSystem

/// Deletes blobs that no row names. A blob is written before its row is committed, so it is pinned
/// in between.
final class BlobCollector: Sendable {
  let blobs: any BlobStore
  private let pins = Locked<[String: Int]>([:])

  init(_ blobs: any BlobStore) { self.blobs = blobs }

  func pin(_ hash: String) { pins.withLock { $0[hash, default: 0] += 1 } }

  func unpin(_ hash: String) {
    pins.withLock { $0[hash] = $0[hash].flatMap { $0 > 1 ? $0 - 1 : nil } }
  }

  /// Call it on the writer's queue, between transactions. Any that it misses are set aside at the
  /// next start.
  func removeUnused(_ hashes: [String], in database: Database) {
    for hash in hashes {
      let isUsed = try? database.first(
        "SELECT EXISTS (SELECT 1 FROM files WHERE hash = ?)", .text(hash)
      ) { $0.int(0) == 1 }
      pins.withLock { if isUsed == false, $0[hash] == nil { blobs.remove(hash) } }
    }
  }
}
