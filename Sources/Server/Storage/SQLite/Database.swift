import CSQLite
import Glibc
import LiftboardSystem

/// One connection to SQLite. SQL is taken only as a literal, so no text can become part of it.
///
/// Safe to send because each is used on one serial queue.
final class Database: @unchecked Sendable {
  enum Access {
    case read, write
    /// Reads a database that no process can be writing. It takes no lock, and makes and changes no
    /// file, so it works on a read-only disk.
    case readAtRest
  }

  private static let busyMilliseconds: Int32 = 5000

  /// The hashes of the blobs that lost a row in this transaction, which may now be unused.
  var releasedBlobs: [String] = []
  private var handle: OpaquePointer?
  private var statements: [UnsafePointer<UInt8>: OpaquePointer] = [:]

  init(_ path: String, to access: Access) throws {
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

  /// Runs several statements that take no values.
  func execute(script: StaticString) throws {
    try check(sqlite3_exec(handle, script.description, nil, nil, nil))
  }

  /// The version of the schema, which SQLite keeps in the file's header.
  var version: Int {
    get throws { try first("PRAGMA user_version") { $0.int(0) } ?? 0 }
  }

  func setVersion(_ version: Int) throws {
    try check(sqlite3_exec(handle, "PRAGMA user_version = \(version)", nil, nil, nil))
  }

  var totalChanges: Int { Int(sqlite3_total_changes64(handle)) }

  /// The room inside the file that deleted rows have left.
  var freeBytes: Int {
    get throws {
      try first("SELECT * FROM pragma_freelist_count, pragma_page_size") { $0.int(0) * $0.int(1) }
        ?? 0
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

  /// Returns how many rows the statement changed.
  @discardableResult
  func run(_ sql: StaticString, _ values: Value...) throws -> Int {
    try step(sql, values) { _ in true }
    return Int(sqlite3_changes(handle))
  }

  func rows<Element>(_ sql: StaticString, _ values: Value..., map: (Row) throws -> Element) throws
    -> [Element]
  {
    var elements: [Element] = []
    try step(sql, values) { row in
      elements.append(try map(row))
      return true
    }
    return elements
  }

  func first<Element>(_ sql: StaticString, _ values: Value..., map: (Row) throws -> Element) throws
    -> Element?
  {
    var element: Element?
    try step(sql, values) { row in
      element = try map(row)
      return false
    }
    return element
  }

  /// Visits rows for as long as `visit` returns true.
  func scan(_ sql: StaticString, _ values: Value..., while visit: (Row) throws -> Bool) throws {
    try step(sql, values, visit)
  }

  /// All that `body` reads is of one moment, and all that it writes is committed or none.
  func transaction<Result>(_ body: () throws -> Result) throws -> Result {
    try run("BEGIN")
    do {
      let result = try body()
      try run("COMMIT")
      return result
    } catch {
      // SQLite has rolled back by itself after some errors, and then this fails harmlessly.
      _ = try? run("ROLLBACK")
      throw error
    }
  }

  private func step(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws {
    let statement = try prepared(sql)
    defer {
      sqlite3_reset(statement)
      sqlite3_clear_bindings(statement)
    }
    for (index, value) in values.enumerated() {
      try check(value.bind(to: statement, at: Int32(index + 1)))
    }
    while case let status = sqlite3_step(statement), status != SQLITE_DONE {
      guard status == SQLITE_ROW else { return try check(status) }
      guard try visit(Row(statement: statement)) else { return }
    }
  }

  private func prepared(_ sql: StaticString) throws -> OpaquePointer {
    if let known = statements[sql.utf8Start] { return known }
    guard handle != nil else { throw StorageError.shuttingDown }
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql.description, -1, &statement, nil))
    guard let statement else { throw StorageError("a statement is empty") }
    statements[sql.utf8Start] = statement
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
