import LiftboardCrypto
import LiftboardOutgoing
import LiftboardSystem

/// Blobs as the objects of a bucket. An upload gathers on the local disk, since a blob's name is
/// known only at its end, and then goes in one request that can be repeated.
struct S3BlobStore: BlobStore {
  private struct Upload: BlobUpload {
    let client: S3Client
    let file: File

    func append(_ bytes: [UInt8]) async throws(StorageError) {
      try await offloadStoring { try file.write(bytes) }
    }

    func finish(as name: String, hash: String) async throws(StorageError) {
      do { try await client.put(file, as: name, hash: hash) } catch {
        throw StorageError(s3: error)
      }
    }
  }

  private struct Reader: BlobReader {
    let download: S3Download

    func next() async throws(StorageError) -> [UInt8] {
      do { return try await download.next() } catch { throw StorageError(s3: error) }
    }
  }

  let client: S3Client
  /// The local folder on whose disk uploads gather.
  let spool: String

  var place: String { client.bucket.description }

  func beginUpload() async throws(StorageError) -> any BlobUpload {
    try await offloadStoring {
      do {
        try FileSystem.makeFolder(spool)
        return Upload(client: client, file: try File(unnamed: "\(spool)/\(Secret.key())"))
      } catch {
        throw StorageError("\(spool): \(error)", kind: StorageError(error).kind)
      }
    }
  }

  func open(_ name: String, range: Range<Int>?) async throws(StorageError) -> (any BlobReader)? {
    do {
      return try await client.get(name, range: range).map(Reader.init)
    } catch {
      throw StorageError(s3: error)
    }
  }

  func remove(_ name: String) async throws(StorageError) {
    do { try await client.delete(name) } catch { throw StorageError(s3: error) }
  }
}

extension StorageError {
  fileprivate init(s3 error: OutgoingError) { self.init("S3: \(error)", kind: .filesUnavailable) }
}
