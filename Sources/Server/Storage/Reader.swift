import Dispatch
import LiftboardSystem

/// A connection that only reads, and so neither waits for the writer nor holds it up.
final class Reader: Sendable {
  private let database: Database
  private let queue = DispatchQueue(label: "liftboard.reader")

  init(of folder: DataFolder) throws {
    database = try Database(folder.database, to: .read)
    // Its pages are mostly read once, and the kernel caches them anyway.
    try database.execute(script: "PRAGMA cache_size = -256")
  }

  /// All that `work` reads is of one moment.
  func read<Value: Sendable>(_ work: @escaping @Sendable (Database) throws -> Value)
    async throws(StorageError) -> Value
  {
    try await offload(to: queue) { [database] () throws(StorageError) in
      try storing { try database.transaction { try work(database) } }
    }
  }

  func read<Value: Sendable>(
    board id: String, _ work: @escaping @Sendable (BoardRows) throws -> Value
  ) async throws(StorageError) -> Value {
    try await read { try work(BoardRows(database: $0, id: id)) }
  }

  func close() async { await offload(to: queue) { [database] in database.close() } }
}
