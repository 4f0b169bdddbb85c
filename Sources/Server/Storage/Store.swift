import Glibc
import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardProtocol
import LiftboardRecords
import LiftboardSystem

/// An open data folder. Any thread may call it, and none is made to wait.
package final class Store: Sendable {
  package let folder: DataFolder
  /// Names the events of this run.
  package let history = Secret.text(length: 12)
  /// For keyed hashes that must come out the same after a restart.
  package let secret: [UInt8]
  /// Whether no server has ever run on this folder.
  package let isNew: Bool

  let writer: Writer
  /// For small reads, which should not queue behind the large ones.
  let lookups: Reader
  let scans: Reader
  /// Every board's keys. It changes only on the writer's queue, after a commit.
  let directory: Locked<[String: BoardKeys]>
  private let runs: [String: Int]
  private let lock: File

  /// Makes the folder or migrates it, and begins a new history.
  package static func open(_ folder: DataFolder) throws(StorageError) -> Store {
    try storing { try Store(folder) }
  }

  private init(_ folder: DataFolder) throws {
    self.folder = folder
    lock = try folder.claim()
    if FileSystem.exists(folder.database) {
      try Schema.requireKnown(Database(folder.database, to: .write))
    }
    try folder.prepare()
    let database = try Database(folder.database, to: .write)
    try database.execute(
      script: """
        PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
        PRAGMA journal_size_limit = 16777216;
        """)
    try Schema.migrate(database)
    // What an import left that was cut short.
    try database.run("DELETE FROM comments WHERE board NOT IN (SELECT id FROM boards)")
    try database.run("INSERT OR IGNORE INTO secrets VALUES ('hashes', ?)", .blob(Secret.bytes(32)))
    try database.run("INSERT INTO runs (history) VALUES (?)", .text(history))

    secret =
      try database.first("SELECT value FROM secrets WHERE name = 'hashes'") { $0.bytes(0) } ?? []
    let numbered = try database.rows("SELECT history, number FROM runs") { ($0.text(0), $0.int(1)) }
    runs = Dictionary(numbered, uniquingKeysWith: max)
    isNew = runs.count == 1
    let boards = try database.boards().map { ($0.keys.id, $0.keys) }
    directory = Locked(Dictionary(uniqueKeysWithValues: boards))
    FileShelf(folder: folder, database: database).removeUnused(
      try FileSystem.names(in: folder.files))

    writer = Writer(database, in: folder, run: runs[history] ?? 0)
    (lookups, scans) = (try Reader(of: folder), try Reader(of: folder))
  }

  /// Finishes what is waiting. The writer closes last, and folds its journal into the database.
  package func close() async {
    await lookups.close()
    await scans.close()
    try? await writer.perform { database, _ in database.close() }
  }

  /// Forgets the results of ops that are too old to be sent again.
  package func forgetOldResults() async throws(StorageError) {
    let cutoff = time(nil) - Int(Limits.resultLifetime.components.seconds)
    // A board at a time, so that commits can pass in between.
    for board in directory.withLock({ Array($0.keys) }) {
      _ = try await writer.perform { database, _ in
        try database.run(
          "DELETE FROM results WHERE board = ? AND time < ?", .text(board), .int(cutoff))
      }
    }
  }

  // MARK: What a room needs

  /// Nil if there is no such board.
  package func load(_ board: String) async throws(StorageError) -> StoredBoard? {
    guard let encoded = try await scans.read(board: board, EncodedBoard.init) else { return nil }
    return try await offload { [history, runs] () throws(StorageError) in
      try storing { try encoded.decoded(history: history, runs: runs) }
    }
  }

  /// Looks up what became of ops. Replies to recalls and commits come on one queue, in order.
  package func recall(
    _ keys: [OpKey], on board: String,
    reply: @escaping @Sendable (Result<[OpKey: StoredResult], StorageError>) -> Void
  ) {
    writer.recall(keys, on: board, reply: reply)
  }

  /// Replies once the batch is on the disk.
  package func commit(
    _ batch: Batch, to board: String,
    reply: @escaping @Sendable (Result<Void, StorageError>) -> Void
  ) {
    writer.commit(batch, to: board, reply: reply)
  }

  /// Stores a committed state, which shortens the next ``load(_:)``.
  package func checkpoint(_ state: BoardState, of board: String) async throws(StorageError) {
    let seq = state.seq
    let encoded = await offload { Checkpoint(state).encoded() }
    try await writer.perform { database, _ in
      try BoardRows(database: database, id: board).saveCheckpoint(encoded, seq: seq)
    }
  }
}
