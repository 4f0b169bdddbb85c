import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardLeases
import LiftboardRecords
import LiftboardSystem

/// An open data folder, or a PostgreSQL database. Any thread may call it, and none is made to wait.
package final class Store: Sendable {
  package let folder: DataFolder
  /// Nil if the database is the folder's own.
  package let postgres: PostgresAddress?
  /// Nil if no other server shares the database.
  package let cluster: Cluster?
  /// For keyed hashes that must come out the same after a restart.
  package let secret: [UInt8]
  /// Whether this is the first server that has ever run on this database.
  package let isNew: Bool
  /// How many files this start found that the database does not know, and how many it took back.
  package let reconciledFiles: (setAside: Int, restored: Int)

  /// The boards whose webhooks have changed, or have new events. Only one task may listen.
  package let boardsWithWebhookWork: AsyncStream<String>

  let webhookWork: AsyncStream<String>.Continuation
  let writer: Writer
  let readers: ReaderPool
  let maintenance: Maintenance
  /// Changes who may do what. With several servers it is a second connection, since it waits for them.
  let accessWriter: Writer
  /// It changes only after a commit: on the writer's queue, or else through the cluster's follower.
  let directory: Locked<AccessDirectory>
  private let commits: GroupCommit
  private let lock: File?
  /// False if it has neither the database nor any upload, not even in passing.
  private let fillsFolder: Bool
  private let stallWatch: Task<Void, Never>?

  /// Makes the folder or migrates it. Apart from that it writes nothing, so a full disk is no
  /// obstacle. `report` hears of background work that failed, and will be tried again.
  package static func open(
    _ folder: DataFolder, postgres: PostgresAddress? = nil,
    joiningAs membership: Cluster.Membership? = nil, files: FileLocation? = nil,
    report: @escaping @Sendable (_ board: String, StorageError) -> Void = { _, _ in }
  ) throws(StorageError) -> Store {
    try storing {
      try Store(folder, postgres: postgres, joiningAs: membership, files: files, report: report)
    }
  }

  private init(
    _ folder: DataFolder, postgres: PostgresAddress?, joiningAs membership: Cluster.Membership?,
    files: FileLocation?,
    report: @escaping @Sendable (String, StorageError) -> Void
  ) throws {
    (self.folder, self.postgres) = (folder, postgres)
    (boardsWithWebhookWork, webhookWork) = AsyncStream.makeStream()
    fillsFolder = if case .folder = files { postgres == nil } else { true }
    let opened =
      try postgres.map { try OpenedDatabase(at: $0, beside: folder, files: files) }
      ?? .init(in: folder)
    let (database, reserve) = (opened.writer, opened.reserve)
    (lock, isNew, secret) = (opened.lock, opened.isNew, opened.secret)
    if let postgres, let membership {
      directory = Locked(AccessDirectory())
      let access = try AccessFollower(
        of: directory, reading: opened.makeReader(), webhookWork: webhookWork)
      cluster = try Cluster(at: postgres, as: membership, access: access)
    } else {
      (directory, cluster) = (Locked(try database.transaction(database.accessDirectory)), nil)
    }
    reconciledFiles =
      files == nil && postgres == nil
      ? try folder.reconcileFiles(with: Set(database.fileHashes())) : (0, 0)
    let collector: any BlobCollector =
      if let postgres {
        SharedBlobCollector(folder.blobs(at: files), ledger: BlobLedger(at: postgres)) {
          report("", $0)
        }
      } else {
        LocalBlobCollector(for: folder, files: files, in: database) { report("", $0) }
      }
    // On a full disk this fails, and the next change tries again.
    try? reserve?.requireRoom(in: database)

    writer = Writer(database, reserve: reserve, collector: collector)
    accessWriter =
      postgres.map { Writer(Database($0, as: .writer), reserve: nil, collector: collector) }
      ?? writer
    readers = try ReaderPool(connecting: opened.makeReader)
    maintenance = try Maintenance(
      on: writer, reading: opened.makeReader(), directory: directory, cluster: cluster,
      report: report)
    commits = GroupCommit(on: writer, maintenance: maintenance)
    stallWatch = postgres.map { [readers] _ in Task { await StallWatch.run(on: readers) } }
  }

  /// Finishes what is waiting. The writer closes last.
  package func close() async {
    stallWatch?.cancel()
    await maintenance.close()
    await readers.close()
    await cluster?.close()
    if postgres != nil { await offload(to: accessWriter.queue, accessWriter.database.close) }
    await writer.close()
  }

  /// The data folder's. Nil if nothing fills it, or if the file system does not say.
  package var disk: DiskStatus? {
    fillsFolder ? DiskSpace(at: folder.path).map(DiskStatus.init) : nil
  }

  /// How many boards have background work left. At 0, all that was deleted has been erased.
  package var maintenanceBacklog: Int { maintenance.backlog + writer.collector.backlog }

  /// The accounts that have just got a notice. Only one task may listen.
  package var notifiedAccounts: AsyncStream<Set<String>> { maintenance.notified }

  /// Has old results of ops, old notices, expired sessions and what rested on expired links deleted.
  package func deleteExpired(at now: Int) async throws {
    for board in access({ Array($0.boards.keys) }) {
      maintenance.schedule(board, needsLease: false) { $0.expiryTime = now }
    }
    try await changeAccess { directory, changes in
      let expired = directory.credentials.values.filter { $0.hasExpired(at: now) }
      changes = expired.map { .removeCredential($0.id) } + directory.removalsOfOrphans(at: now)
    }
  }

  // MARK: What a board's host needs

  /// Nil if there is no such board.
  package func load(_ board: String) async throws(StorageError) -> StoredBoard? {
    guard let encoded = try await readers.read(board: board, EncodedBoard.init) else { return nil }
    return try await offloadStoring { try encoded.decoded() }
  }

  /// Replies to lookups and commits come on one queue, in the order in which they ran.
  package func lookUpResults(
    _ query: ResultQuery, on board: String,
    reply: @escaping @Sendable (Result<[OpKey: StoredResult], StorageError>) -> Void
  ) {
    commits.lookUp(query, on: board, reply: reply)
  }

  /// Replies once the batch is on the disk.
  package func commit(
    _ batch: Batch, to board: String, under lease: Lease = .permanent,
    reply: @escaping @Sendable (Result<Void, StorageError>) -> Void
  ) {
    commits.commit(batch, to: board, under: lease) { [directory, webhookWork] outcome in
      reply(outcome)
      if directory.withLock({ $0.webhooks[board] != nil }) { webhookWork.yield(board) }
    }
  }

  /// Stores a committed state in the background, which shortens the next ``load(_:)``.
  package func saveCheckpoint(
    _ state: BoardState, of board: String, done: @escaping @Sendable () -> Void
  ) {
    var replaced: (@Sendable () -> Void)?
    maintenance.schedule(board, needsLease: false) {
      replaced = exchange(&$0.checkpoint, with: (state, done))?.done
    }
    replaced?()
  }
}
