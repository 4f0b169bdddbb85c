import LiftboardOutgoing
import LiftboardSystem

/// Where attached files are kept, if not in the data folder.
package enum FileLocation: Sendable, CustomStringConvertible {
  case folder(String)
  case s3(S3Bucket)

  package var description: String {
    switch self {
    case .folder(let path): path
    case .s3(let bucket): bucket.description
    }
  }

  /// Makes the folder if need be, and throws unless files can be written, read and deleted.
  package func prepare(for data: DataFolder) async throws(StorageError) {
    do {
      if case .folder(let path) = self { try FolderBlobStore(shared: path).prepare() }
      try await blobs(for: data).requireUsable()
    } catch {
      throw StorageError(error)
    }
  }

  /// The same for a place that a server has prepared. It leaves nothing, whichever user runs it.
  package func probe() async throws {
    let scratch = DataFolder(try FileSystem.makeTemporaryFolder())
    defer { FileSystem.remove(scratch.path) }
    try await blobs(for: scratch).requireUsable()
  }

  func blobs(for data: DataFolder) -> any BlobStore {
    switch self {
    case .folder(let path): FolderBlobStore(shared: path)
    case .s3(let bucket): S3BlobStore(client: S3Client(bucket), spool: data.incoming)
    }
  }
}

extension DataFolder {
  /// Its own `files`, unless they are elsewhere.
  func blobs(at location: FileLocation? = nil) -> any BlobStore {
    location?.blobs(for: self) ?? FolderBlobStore(in: self)
  }
}
