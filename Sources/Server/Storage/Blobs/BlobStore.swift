/// Keeps the bytes of attached files, each under its SHA-256. Its calls block, so keep them off
/// the loops.
protocol BlobStore: Sendable {
  /// Begins a blob whose hash is not known yet.
  func beginUpload() throws -> any BlobUpload
  /// Nil if there is no such blob.
  func open(_ hash: String) throws -> (any BlobReader)?
  /// The database's writer calls this, so any slow part must happen in the background.
  func remove(_ hash: String)
}

/// It is discarded if it is deallocated unfinished.
protocol BlobUpload {
  func append(_ bytes: [UInt8]) throws
  /// Returns once the blob is durable.
  func finish(as hash: String) throws
}

package protocol BlobReader: Sendable {
  /// Up to `count` bytes. None is the end.
  func read(at offset: Int, upTo count: Int) throws -> [UInt8]
}
