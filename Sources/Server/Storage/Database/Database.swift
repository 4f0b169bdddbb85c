/// One connection to SQLite or to PostgreSQL. SQL is taken only as a literal, so no text can become
/// part of it. Its values are written `?` or `?1`.
///
/// Safe to send because each is used on one serial queue.
final class Database: @unchecked Sendable {
  /// The hashes of the blobs that lost a row in this transaction, which may now be unused.
  var releasedBlobs: [String] = []
  let connection: any Connection

  init(_ connection: any Connection) { self.connection = connection }

  convenience init(_ path: String, to access: SQLiteConnection.Access) throws {
    self.init(try SQLiteConnection(path, to: access))
  }

  /// It connects when it is first used, and again whenever the connection has been lost.
  convenience init(_ address: PostgresAddress, as role: PostgresConnection.Role) {
    self.init(PostgresConnection(to: address, as: role))
  }

  /// For what only SQLite has, such as its journal.
  var sqlite: SQLiteConnection? { connection as? SQLiteConnection }
  var isPostgres: Bool { connection is PostgresConnection }

  /// How many of the schema's steps have been taken.
  var version: Int { get throws { try connection.version } }

  func close() { connection.close() }

  /// For the few statements that the two databases do not share.
  func either(sqlite: StaticString, postgres: StaticString) -> StaticString {
    isPostgres ? postgres : sqlite
  }

  /// Runs several statements that take no values.
  func execute(script: StaticString) throws { try connection.execute(script: script) }

  /// Returns how many rows the statement changed.
  @discardableResult
  func run(_ sql: StaticString, _ values: Value...) throws -> Int {
    try connection.run(sql, values) { _ in true }
  }

  /// Runs a statement whose outcome nobody needs yet. In a transaction it travels to PostgreSQL with
  /// the next one that is waited for, which then throws its error.
  func send(_ sql: StaticString, _ values: Value...) throws { try connection.send(sql, values) }

  func rows<Element>(_ sql: StaticString, _ values: Value..., map: (Row) throws -> Element) throws
    -> [Element]
  {
    var elements: [Element] = []
    try connection.run(sql, values) { row in
      elements.append(try map(row))
      return true
    }
    return elements
  }

  /// PostgreSQL sends every row, so a statement that can have many needs a `LIMIT`.
  func first<Element>(_ sql: StaticString, _ values: Value..., map: (Row) throws -> Element) throws
    -> Element?
  {
    var element: Element?
    try connection.run(sql, values) { row in
      element = try map(row)
      return false
    }
    return element
  }

  /// Visits the rows of a `SELECT` for as long as `visit` returns true, and reads few beyond them.
  func scan(_ sql: StaticString, _ values: Value..., while visit: (Row) throws -> Bool) throws {
    try connection.scan(sql, values, visit)
  }

  /// All that `body` writes is committed or none. All that it reads is of one moment, except on a
  /// connection that writes to PostgreSQL: there each statement sees what others have committed.
  ///
  /// Unless it `isDurable`, it does not wait for the disk.
  func transaction<Result>(isDurable: Bool = true, _ body: () throws -> Result) throws -> Result {
    try connection.transaction(isDurable: isDurable, body)
  }
}

/// What ``Database`` needs of SQLite and of PostgreSQL.
protocol Connection: AnyObject {
  var version: Int { get throws }
  func setVersion(_ version: Int) throws

  func execute(script: StaticString) throws
  /// Returns how many rows the statement changed.
  @discardableResult
  func run(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws -> Int
  func send(_ sql: StaticString, _ values: [Value]) throws
  func scan(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws
  func transaction<Result>(isDurable: Bool, _ body: () throws -> Result) throws -> Result
  func close()
}

extension Connection {
  /// The first value of the first row, or 0.
  func number(_ sql: StaticString) throws -> Int {
    var number = 0
    try run(sql, []) { row in
      number = row.int(0)
      return false
    }
    return number
  }
}
