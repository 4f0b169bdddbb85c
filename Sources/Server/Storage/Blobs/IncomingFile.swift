import LiftboardCrypto
import LiftboardSystem

/// A file on its way to the blob store. Unless a commit has named it, it is deleted when this is
/// deallocated.
///
/// Safe to send because its one owner waits for each call before making the next.
package final class IncomingFile: @unchecked Sendable {
  /// New and unguessable.
  package let id = Secret.key()
  package private(set) var size = 0
  private let writer: Writer
  /// Nil once it has been stored, so that many can be held without a descriptor each.
  private var upload: (any BlobUpload)?
  private let digest = Digest()
  private var hash: String?

  init(for writer: Writer) throws {
    self.writer = writer
    upload = try writer.collector.blobs.beginUpload()
  }

  deinit { if let hash { writer.unpinAndCollect(hash) } }

  package func append(_ bytes: [UInt8]) async throws(StorageError) {
    try await offloadStoring { try self.write(bytes) }
  }

  /// Returns the hash of the bytes, once they are durable.
  package func finish() async throws(StorageError) -> String { try await offloadStoring(store) }

  func write(_ bytes: [UInt8]) throws {
    try upload?.append(bytes)
    digest.update(bytes)
    size += bytes.count
  }

  @Sendable func store() throws -> String {
    let hash = digest.finish().hexadecimal
    self.hash = hash
    writer.collector.pin(hash)
    try upload.take()?.finish(as: hash)
    return hash
  }
}
