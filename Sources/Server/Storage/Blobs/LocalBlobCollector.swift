import LiftboardSystem

/// The collector of a server that has its database and its files to itself, so that its own pins
/// are all that there are. A blob's name is its hash.
final class LocalBlobCollector: BlobCollector {
  private enum Removal {
    /// In the data folder. Any that a crash leaves are set aside at the next start.
    case atOnce(FolderBlobStore)
    case queued(RemovalQueue)
  }

  private let removal: Removal
  private let pins = Locked<[String: Int]>([:])

  /// Goes on with the removals that the last run left undone.
  init(
    for folder: DataFolder, files: FileLocation?, in database: Database,
    report: @escaping @Sendable (StorageError) -> Void
  ) {
    let queue = files.map {
      RemovalQueue(from: $0.blobs(for: folder), notingIn: folder.unsettled, report: report)
    }
    removal = queue.map(Removal.queued) ?? .atOnce(FolderBlobStore(in: folder))
    removeUnused(queue?.noted ?? [], in: database)
  }

  var blobs: any BlobStore {
    switch removal {
    case .atOnce(let folder): folder
    case .queued(let queue): queue.blobs
    }
  }

  var backlog: Int { queue?.count ?? 0 }

  private var queue: RemovalQueue? { if case .queued(let queue) = removal { queue } else { nil } }

  func pin(_ hash: String) { pins.withLock { $0[hash, default: 0] += 1 } }

  func unpin(_ hash: String) {
    pins.withLock { $0[hash] = $0[hash].flatMap { $0 > 1 ? $0 - 1 : nil } }
  }

  func publishPins(on hashes: [String]) {}

  func store(_ upload: any BlobUpload, hash: String) async throws(StorageError) {
    try await queue?.prepareToWrite(hash)
    try await upload.finish(as: hash, hash: hash)
  }

  func removeUnused(_ hashes: [String], in database: Database) {
    for hash in hashes {
      let isUsed = try? database.first(
        "SELECT EXISTS (SELECT 1 FROM files WHERE hash = ?)", .text(hash)
      ) { $0.int(0) == 1 }
      pins.withLock { pins in
        guard let isUsed, pins[hash] == nil else { return }
        switch removal {
        case .atOnce(let folder): if !isUsed { folder.removeAtOnce(hash) }
        case .queued(let queue): if isUsed { queue.keep(hash) } else { queue.add(hash) }
        }
      }
    }
  }

  func close() async { await queue?.close() }
}
