import Dispatch
import Glibc
import LiftboardCrypto
import LiftboardSystem

/// The blobs in a data folder's `files`.
struct FolderBlobStore: BlobStore {
  private final class Upload: BlobUpload {
    private let folder: DataFolder
    private let path: String
    private let file: File

    init(in folder: DataFolder) throws {
      self.folder = folder
      path = "\(folder.incoming)/\(Secret.key())"
      file = try File(writing: path)
    }

    deinit { FileSystem.remove(path) }

    func append(_ bytes: [UInt8]) throws { try file.write(bytes) }

    func finish(as hash: String) throws {
      try file.synchronize()
      try FileSystem.move(path, to: folder.file(hash))
      try File(reading: folder.files).synchronize()
    }
  }

  private struct Reader: BlobReader {
    let file: File

    func read(at offset: Int, upTo count: Int) throws -> [UInt8] {
      try file.read(upTo: count, at: offset)
    }
  }

  let folder: DataFolder

  func beginUpload() throws -> any BlobUpload { try Upload(in: folder) }

  func open(_ hash: String) throws -> (any BlobReader)? {
    do {
      return Reader(file: try File(reading: folder.file(hash)))
    } catch {
      guard error.code == ENOENT else { throw error }
      return nil
    }
  }

  func remove(_ hash: String) {
    // Freeing a large file's blocks takes a while, and happens when its last descriptor closes.
    let isLarge = FileSystem.size(of: folder.file(hash)) ?? 0 > 1 << 20
    let file = isLarge ? try? File(reading: folder.file(hash)) : nil
    FileSystem.remove(folder.file(hash))
    if let file { DispatchQueue.global().async { withExtendedLifetime(file) {} } }
  }

  /// Makes `files` match the database, and deletes nothing: the database may be an older one, and
  /// the right one may be put back. Returns how many files it set aside, and how many came back.
  func reconcile(with known: Set<String>) throws -> (setAside: Int, restored: Int) {
    let unknown = try FileSystem.names(in: folder.files).filter { !known.contains($0) }
    let wanted = ((try? FileSystem.names(in: folder.setAside)) ?? []).filter(known.contains)
    for name in wanted {
      try FileSystem.move("\(folder.setAside)/\(name)", to: folder.file(name))
    }
    // A full disk may have no room for the folder, and then they can stay where they are.
    let moved = unknown.filter { (try? folder.setFileAside($0)) != nil }
    return (moved.count, wanted.count)
  }
}
