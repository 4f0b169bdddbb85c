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

  init(for writer: Writer) async throws(StorageError) {
    self.writer = writer
    upload = try await writer.collector.blobs.beginUpload()
  }

  deinit { if let hash { writer.unpinAndCollect(hash) } }

  package func append(_ bytes: [UInt8]) async throws(StorageError) {
    try await upload?.append(bytes)
    // An import brings whole files, which are too much to hash on a task's thread.
    if bytes.count > 256 << 10 {
      await offload { self.digest.update(bytes) }
    } else {
      digest.update(bytes)
    }
    size += bytes.count
  }

  /// Returns the hash of the bytes, once they are durable.
  package func finish() async throws(StorageError) -> String {
    let hash = digest.finish().hexadecimal
    self.hash = hash
    writer.collector.pin(hash)
    if let upload = upload.take() { try await writer.collector.store(upload, hash: hash) }
    return hash
  }
}
