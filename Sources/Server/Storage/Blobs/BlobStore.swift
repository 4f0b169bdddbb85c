import LiftboardCrypto

/// Keeps the bytes of attached files. A blob's name is its SHA-256, or begins with that.
///
/// No call holds a shared thread while it waits for another machine. If the store as a whole is out
/// of reach, the error is of the kind `filesUnavailable`.
protocol BlobStore: Sendable {
  /// A folder's path, or an `s3://` address.
  var place: String { get }

  /// Begins a blob whose name is not known yet.
  func beginUpload() async throws(StorageError) -> any BlobUpload
  /// Nil if there is no such blob. With no range, it reads all of it.
  func open(_ name: String, range: Range<Int>?) async throws(StorageError) -> (any BlobReader)?
  /// It is no error if there is no such blob.
  func remove(_ name: String) async throws(StorageError)
}

/// It is discarded if it is deallocated unfinished.
protocol BlobUpload: Sendable {
  func append(_ bytes: [UInt8]) async throws(StorageError)
  /// Returns once the blob is durable. It replaces any of that name, whole or not at all.
  func finish(as name: String, hash: String) async throws(StorageError)
}

package protocol BlobReader: Sendable {
  /// The next bytes. None is the end. Wait for each call before making another.
  func next() async throws(StorageError) -> [UInt8]
}

extension BlobStore {
  /// How many requests one job makes at a time, since each may be a round trip to another machine.
  var requestsAtOnce: Int { 16 }

  /// Returns those that it removed, and why one of the others failed.
  func remove(all names: [String]) async -> (removed: [String], failure: StorageError?) {
    await withTaskGroup(of: (String, StorageError?).self) { group in
      for name in names {
        group.addTask {
          do throws(StorageError) { try await remove(name) } catch { return (name, error) }
          return (name, nil)
        }
      }
      var outcome = (removed: [String](), failure: StorageError?.none)
      for await (name, failure) in group {
        if let failure { outcome.failure = failure } else { outcome.removed.append(name) }
      }
      return outcome
    }
  }

  /// Whether a blob is there and can be read at its end. It throws only if the store is out of reach.
  func has(_ name: String, size: Int) async throws(StorageError) -> Bool {
    do {
      guard let blob = try await open(name, range: size > 0 ? size - 1..<size : nil) else {
        return false
      }
      return try await blob.next().count == min(size, 1)
    } catch {
      guard error.kind != .filesUnavailable else { throw error }
      return false
    }
  }

  /// Writes, reads and removes a small blob, as a server will have to.
  func requireUsable() async throws {
    let bytes = Secret.bytes(32)
    let hash = Digest.sha256(bytes).hexadecimal
    let upload = try await beginUpload()
    try await upload.append(bytes)
    try await upload.finish(as: hash, hash: hash)
    let isKept: Bool
    do {
      isKept = try await has(hash, size: bytes.count)
    } catch {
      try? await remove(hash)
      throw error
    }
    try await remove(hash)
    guard isKept else { throw StorageError("a file that was written cannot be read") }
    guard try await open(hash, range: nil) == nil else {
      throw StorageError("a file that was deleted is still there")
    }
  }
}
