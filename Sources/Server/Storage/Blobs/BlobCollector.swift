import LiftboardSystem

/// Deletes blobs that no row names. A blob is written before its row is committed, so it is pinned
/// in between.
protocol BlobCollector: Sendable {
  var blobs: any BlobStore { get }
  /// How many blobs are known to be waiting for their removal.
  var backlog: Int { get }

  /// It never waits, and binds only this server.
  func pin(_ hash: String)
  /// Call it on the writer's queue, and then ``removeUnused(_:in:)``.
  func unpin(_ hash: String)
  /// Makes this server's pins on these blobs bind the other servers too.
  func publishPins(on hashes: [String]) async throws(StorageError)

  /// Returns once the blob is durable. It must be pinned.
  func store(_ upload: any BlobUpload, hash: String) async throws(StorageError)
  /// Call it on the writer's queue, between transactions, with blobs that have lost a row or a pin.
  func removeUnused(_ hashes: [String], in database: Database)
  func close() async
}
