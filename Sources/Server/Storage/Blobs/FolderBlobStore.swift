import Dispatch
import Glibc
import LiftboardCrypto
import LiftboardSystem

/// Blobs as the files of one folder.
struct FolderBlobStore: BlobStore {
  private final class Upload: BlobUpload {
    private let store: FolderBlobStore
    private let path: String
    private let file: File

    init(to store: FolderBlobStore) throws {
      self.store = store
      path = "\(store.incoming)/\(Secret.key())\(FolderBlobStore.suffix)"
      file = try File(writing: path)
    }

    deinit {
      guard let queue = store.ownQueues.randomElement() else {
        FileSystem.remove(path)
        return
      }
      queue.async { [path, file] in withExtendedLifetime(file) { FileSystem.remove(path) } }
    }

    func append(_ bytes: [UInt8]) async throws(StorageError) {
      try await store.run { try self.file.write(bytes) }
    }

    func finish(as name: String, hash: String) async throws(StorageError) {
      try await store.run { [store, path, file] in
        try file.synchronize()
        try FileSystem.move(path, to: store.path(name))
        try File(reading: store.place).synchronize()
      }
    }
  }

  private struct Reader: BlobReader {
    let store: FolderBlobStore
    let file: File
    let unread: Locked<Range<Int>>

    func next() async throws(StorageError) -> [UInt8] {
      let part = unread.withLock { $0.prefix(128 << 10) }
      let bytes = try await store.run { try file.read(upTo: part.count, at: part.lowerBound) }
      unread.withLock { $0.removeFirst(bytes.count) }
      return bytes
    }
  }

  /// An upload is written to at least this often, unless its server has died.
  private static let abandonedSeconds = 3600
  private static let suffix = ".upload"

  let place: String
  private let incoming: String
  /// A shared folder may be on another machine, and hang. So it gets threads of its own.
  private let ownQueues: [DispatchQueue]
  private let lastTidying = Locked(0)

  /// The data folder's own.
  init(in folder: DataFolder) { (place, incoming, ownQueues) = (folder.files, folder.incoming, []) }

  /// One that other servers may be using too.
  init(shared path: String) {
    (place, incoming) = (path, "\(path)/incoming")
    ownQueues = (0..<8).map { _ in DispatchQueue(label: "liftboard.files") }
  }

  private var isShared: Bool { !ownQueues.isEmpty }

  func prepare() throws {
    try FileSystem.makeFolder(incoming)
    removeAbandonedUploads()
  }

  func beginUpload() async throws(StorageError) -> any BlobUpload {
    try await run {
      let now = time(nil)
      let isTidyingDue = lastTidying.withLock { last in
        let isDue = last + Self.abandonedSeconds <= now
        if isDue { last = now }
        return isDue
      }
      if isTidyingDue { removeAbandonedUploads() }
      return try Upload(to: self)
    }
  }

  func open(_ name: String, range: Range<Int>?) async throws(StorageError) -> (any BlobReader)? {
    try await run {
      do throws(SystemError) {
        let file = try File(reading: path(name))
        return Reader(store: self, file: file, unread: Locked(range ?? 0..<Int.max))
      } catch {
        guard error.code == ENOENT else { throw error }
        try requireMounted()
        return nil
      }
    }
  }

  func remove(_ name: String) async throws(StorageError) {
    try await run {
      guard unlink(path(name)) != 0 else { return }
      guard errno == ENOENT else { throw SystemError() }
      try requireMounted()
    }
  }

  /// For the writer's queue, so the slow part happens in the background.
  func removeAtOnce(_ name: String) {
    // Freeing a large file's blocks takes a while, and happens when its last descriptor closes.
    let isLarge = FileSystem.size(of: path(name)) ?? 0 > 1 << 20
    let file = isLarge ? try? File(reading: path(name)) : nil
    FileSystem.remove(path(name))
    if let file { DispatchQueue.global().async { withExtendedLifetime(file) {} } }
  }

  private func path(_ name: String) -> String { "\(place)/\(name)" }

  private func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value)
    async throws(StorageError) -> Value
  {
    try await offload(to: ownQueues.randomElement() ?? .global()) { () throws(StorageError) in
      do { return try work() } catch {
        try requireMounted()
        throw StorageError(error)
      }
    }
  }

  /// A volume that is not mounted looks like an empty folder, and its files are not to count as lost.
  private func requireMounted() throws(StorageError) {
    guard isShared, !FileSystem.exists(incoming) else { return }
    throw StorageError("\(incoming) is not there. Is its volume mounted?", kind: .filesUnavailable)
  }

  private func removeAbandonedUploads() {
    // The folder may have had an `incoming` before it was ours.
    let names = ((try? FileSystem.names(in: incoming)) ?? []).filter { $0.hasSuffix(Self.suffix) }
    for path in names.map({ "\(incoming)/\($0)" }) {
      guard let changed = FileSystem.changeTime(of: path) else { continue }
      if changed + Self.abandonedSeconds < time(nil) { unlink(path) }
    }
  }
}
