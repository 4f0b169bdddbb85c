import LiftboardCrypto
import LiftboardSystem

/// A file on its way to the disk. Unless a commit has taken it, it goes when this is let go.
///
/// Safe to send because its one owner waits for each call before making the next.
package final class IncomingFile: @unchecked Sendable {
  package let id: String
  package private(set) var size = 0

  private let path: String
  private let file: File
  private let digest = Digest()

  init(id: String, in folder: DataFolder) throws {
    self.id = id
    self.path = folder.incomingFile(id)
    self.file = try File(writing: path)
  }

  deinit { FileSystem.remove(path) }

  package func append(_ bytes: [UInt8]) async throws(StorageError) {
    try await offload { [self] () throws(StorageError) in
      try storing { try file.write(bytes) }
      digest.update(bytes)
      size += bytes.count
    }
  }

  /// Returns the hash of the bytes, once they are all on the disk.
  package func finish() async throws(StorageError) -> String {
    try await offload { [self] () throws(StorageError) in
      try storing { try file.synchronize() }
      return digest.finish().hexadecimal
    }
  }
}
