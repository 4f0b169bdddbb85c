import CSQLite
import Glibc
import LiftboardSystem

final class SQLiteConnection: Connection {
  enum Access {
    case read, write
    /// Reads a database that no process can be writing. It takes no lock, and makes and changes no
    /// file, so it works on a read-only disk.
    case readAtRest
  }

  private static let busyMilliseconds: Int32 = 5000
  /// Counting takes a lock that all connections share, for every allocation. It can only be turned
  /// off before the first connection.
  private static let setUp: Void = { stop_counting_memory() }()

  private var handle: OpaquePointer?
  private var statements: [UnsafePointer<UInt8>: OpaquePointer] = [:]

  init(_ path: String, to access: Access) throws {
    Self.setUp
    let hasJournal = FileSystem.size(of: "\(path)-wal") ?? 0 > 0
    let options =
      switch access {
      case .write: "mode=rwc"
      case .read: "mode=ro"
      // An immutable database's journal would be ignored, with the last commits in it.
      case .readAtRest: hasJournal ? "mode=ro&vfs=unix-none" : "mode=ro&immutable=1"
      }
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX
    let escaped = path.utf8.map { "%\($0 < 16 ? "0" : "")\(String($0, radix: 16))" }.joined()
    try check(sqlite3_open_v2("file:\(escaped)?\(options)", &handle, flags, nil))
    sqlite3_busy_timeout(handle, Self.busyMilliseconds)
    guard access == .readAtRest else { return }
    // In this mode the journal's index is kept in memory, and not in a file beside it.
    try execute(script: "PRAGMA locking_mode = EXCLUSIVE")
    try check(keep_journal_on_close(handle))
  }

  deinit { close() }

  func close() {
    for statement in exchange(&statements, with: [:]).values { sqlite3_finalize(statement) }
    sqlite3_close(handle.take())
  }

  func execute(script: StaticString) throws {
    try check(sqlite3_exec(handle, script.description, nil, nil, nil))
  }

  /// SQLite keeps it in the file's header.
  var version: Int {
    get throws { try number("PRAGMA user_version") }
  }

  func setVersion(_ version: Int) throws {
    try check(sqlite3_exec(handle, "PRAGMA user_version = \(version)", nil, nil, nil))
  }

  var totalChanges: Int { Int(sqlite3_total_changes64(handle)) }

  /// The room inside the file that deleted rows have left.
  var freeBytes: Int {
    get throws {
      try number("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")
    }
  }

  /// Has the write-ahead log folded into the database whenever it has this many pages.
  func setJournalPages(_ count: Int) { sqlite3_wal_autocheckpoint(handle, Int32(count)) }

  /// Folds the write-ahead log into the database, and empties it. It waits for no reader, and
  /// returns false if one was in the way.
  @discardableResult
  func truncateJournal() -> Bool {
    guard handle != nil else { return true }
    sqlite3_busy_timeout(handle, 0)
    defer { sqlite3_busy_timeout(handle, Self.busyMilliseconds) }
    return sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_TRUNCATE, nil, nil) == SQLITE_OK
  }

  func run(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws -> Int {
    try scan(sql, values, visit)
    return Int(sqlite3_changes(handle))
  }

  func send(_ sql: StaticString, _ values: [Value]) throws { try scan(sql, values) { _ in true } }

  func transaction<Result>(isDurable: Bool, _ body: () throws -> Result) throws -> Result {
    if !isDurable { try? execute(script: "PRAGMA synchronous = NORMAL") }
    defer { if !isDurable { try? execute(script: "PRAGMA synchronous = FULL") } }
    try send("BEGIN", [])
    do {
      let result = try body()
      try send("COMMIT", [])
      return result
    } catch {
      // SQLite has rolled back by itself after some errors, and then this fails harmlessly.
      try? send("ROLLBACK", [])
      throw error
    }
  }

  func scan(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws {
    let statement = try prepared(sql)
    defer {
      sqlite3_reset(statement)
      sqlite3_clear_bindings(statement)
    }
    for (index, value) in values.enumerated() {
      try check(value.bind(to: statement, at: Int32(index + 1)))
    }
    try step(statement, visit)
  }

  /// For a statement that is put together from a ``Table``.
  func scan(composed sql: String, _ visit: (Row) throws -> Bool) throws {
    let statement = try prepare(sql)
    defer { sqlite3_finalize(statement) }
    try step(statement, visit)
  }

  private func step(_ statement: OpaquePointer, _ visit: (Row) throws -> Bool) throws {
    while case let status = sqlite3_step(statement), status != SQLITE_DONE {
      guard status == SQLITE_ROW else { return try check(status) }
      guard try visit(.sqlite(SQLiteRow(statement: statement))) else { return }
    }
  }

  private func prepared(_ sql: StaticString) throws -> OpaquePointer {
    if let known = statements[sql.utf8Start] { return known }
    let statement = try prepare(sql.description)
    statements[sql.utf8Start] = statement
    return statement
  }

  private func prepare(_ sql: String) throws -> OpaquePointer {
    guard handle != nil else { throw StorageError.shuttingDown }
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    guard let statement else { throw StorageError("a statement is empty") }
    return statement
  }

  private func check(_ status: Int32) throws {
    guard status != SQLITE_OK else { return }
    // SQLITE_IOERR_SHMSIZE, a macro that Swift does not import.
    let cannotGrowSharedMemory = SQLITE_IOERR | 19 << 8
    let isFull =
      status == SQLITE_FULL || sqlite3_extended_errcode(handle) == cannotGrowSharedMemory
      || ([SQLITE_IOERR, SQLITE_CANTOPEN].contains(status)
        && [ENOSPC, EDQUOT].contains(sqlite3_system_errno(handle)))
    throw StorageError(String(cString: sqlite3_errmsg(handle)), kind: isFull ? .diskFull : .other)
  }
}
