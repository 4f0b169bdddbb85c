import LiftboardLeases

/// Packs one board's long run of small writes into transactions of a few milliseconds each, so that
/// commits pass between them. Its calls block, so use it on a thread of its own.
final class SlicedWrites {
  typealias Write = (BoardRows) throws -> Void

  static let sliceBytes = 256 << 10
  /// What a row costs beside its text. One that is not next to the last one dirties a page.
  static let rowBytes = 512

  private let commit: ([Write], _ isDurable: Bool) throws -> Void
  private let capacity: Int
  private var writes: [Write] = []
  private var bytes = 0

  /// - Parameters:
  ///   - board: whose rows are written.
  ///   - lease: is checked by each slice.
  ///   - writer: runs each slice.
  ///   - options: apply to each slice.
  ///   - checkCancellation: throws to stop before a slice.
  init(
    to board: String, under lease: Lease, on writer: Writer, _ options: Writer.Options,
    checkCancellation: @escaping () throws -> Void = {}
  ) {
    // A row takes PostgreSQL several times as long.
    capacity = Self.sliceBytes / (writer.database.isPostgres ? 4 : 1)
    commit = { writes, isDurable in
      try checkCancellation()
      try writer.queue.sync {
        let rows = BoardRows(database: writer.database, id: board)
        try writer.transaction(isDurable ? options : options.union(.repeatable), under: [lease]) {
          for write in writes { try write(rows) }
        }
      }
    }
  }

  /// Makes each write at once, as part of a transaction that is under way.
  init(inTransactionOf rows: BoardRows) {
    capacity = 0
    commit = { writes, _ in for write in writes { try write(rows) } }
  }

  /// A write is never split between two transactions.
  func add(rows: Int = 1, bytes count: Int = 0, _ write: @escaping Write) throws {
    writes.append(write)
    bytes += rows * Self.rowBytes + count
    if bytes >= capacity { try flush() }
  }

  func flush() throws {
    bytes = 0
    if !writes.isEmpty { try commit(exchange(&writes, with: []), false) }
  }

  /// Makes a last write, and returns once it and all before it are on the disk.
  func finish(with write: @escaping Write) throws {
    try commit(exchange(&writes, with: []) + [write], true)
  }

  /// Runs a write in a slice of its own, over and over for as long as it returns true.
  func repeating(_ write: @escaping (BoardRows) throws -> Bool) throws {
    try flush()
    var hasMore = true
    while hasMore { try commit([{ hasMore = try write($0) }], false) }
  }
}
