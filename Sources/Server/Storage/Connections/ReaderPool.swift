import Dispatch
import LiftboardSystem

/// Connections that only read, and so neither wait for the writer nor hold it up. There are several,
/// so that a small read does not queue behind a large one.
final class ReaderPool: Sendable {
  private struct Reader {
    let database: Database
    let queue = DispatchQueue(label: "liftboard.reader")
  }

  private static let size = 3

  private let readers: [Reader]
  /// How many reads each one has to do.
  private let loads = Locked([Int](repeating: 0, count: size))

  init(connecting connect: () throws -> Database) rethrows {
    readers = try (0..<Self.size).map { _ in Reader(database: try connect()) }
  }

  /// All that `work` reads is of one moment.
  func read<Value: Sendable>(_ work: @escaping @Sendable (Database) throws -> Value)
    async throws(StorageError) -> Value
  {
    let index = loads.withLock { loads in
      let index = loads.indices.min { loads[$0] < loads[$1] } ?? 0
      loads[index] += 1
      return index
    }
    defer { loads.withLock { $0[index] -= 1 } }
    let database = readers[index].database
    return try await offload(to: readers[index].queue) { () throws(StorageError) in
      try storing { try database.transaction { try work(database) } }
    }
  }

  func read<Value: Sendable>(
    board id: String, _ work: @escaping @Sendable (BoardRows) throws -> Value
  ) async throws(StorageError) -> Value {
    try await read { try work(BoardRows(database: $0, id: id)) }
  }

  func close() async {
    for reader in readers { await offload(to: reader.queue) { reader.database.close() } }
  }
}
