/// Transactions on PostgreSQL, over a link that is made again when it has been lost.
///
/// Nothing outlives a transaction: no setting, prepared statement, cursor or lock. So a pooler may
/// give each transaction another session.
final class PostgresConnection: Connection {
  /// What a connection may do, and for how long.
  struct Role {
    let mayWrite: Bool
    /// How long the database waits for a transaction's next statement, before it ends the session.
    let idleTime: Duration
    /// How long a statement may take, with its wait for locks.
    let statementTime: Duration
    let lockTime: Duration

    /// It waits for a lock a little longer than a frozen server can hold one.
    static let writer = Role(
      mayWrite: true, idleTime: .seconds(3), statementTime: .seconds(8), lockTime: .seconds(4))
    static let reader = Role(
      mayWrite: false, idleTime: .seconds(60), statementTime: .seconds(15), lockTime: .seconds(4))
    /// It gives up on a silent connection while a new one could still renew the leases in time.
    static let heartbeat = Role(
      mayWrite: true, idleTime: .seconds(2), statementTime: .seconds(2), lockTime: .seconds(1))
    /// For making the tables, and for filling them.
    static let installer = Role(
      mayWrite: true, idleTime: .seconds(30), statementTime: .seconds(600), lockTime: .seconds(600))
  }

  typealias Statement = PostgresLink.Statement

  private struct Transaction {
    /// Whether the database has heard of it.
    var hasBegun = false
    var unsent: [Statement]
    /// After an error nothing more may run, least of all on a new link.
    var failure: StorageError?
    var cursorCount = 0
  }

  private static let mostUnsent = 1000

  private let address: PostgresAddress
  private let role: Role
  private var link: PostgresLink?
  private var transaction: Transaction?
  private var placeholders = Placeholders()
  /// Why no link is to be made before that time.
  private var refusal: (error: StorageError, until: ContinuousClock.Instant)?
  private var isClosed = false

  init(to address: PostgresAddress, as role: Role) {
    self.address = address
    self.role = role
  }

  func close() { (isClosed, link) = (true, nil) }

  var version: Int {
    get throws {
      let isMade = try number(
        "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'format'")
      return isMade == 1 ? try number("SELECT version FROM format") : 0
    }
  }

  func setVersion(_ version: Int) throws {
    try send("CREATE TABLE IF NOT EXISTS format AS SELECT 0 AS version", [])
    try send("UPDATE format SET version = ?", [.int(version)])
  }

  func execute(script: StaticString) throws {
    try inTransaction {
      try flush()
      try useLink(isCommitting: false) { try $0.exchange(script: script.description) }
    }
  }

  func run(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws -> Int {
    let result = try run(statement(sql, values))
    try result?.visitRows(visit)
    return result?.changedRows ?? 0
  }

  @discardableResult
  func run(_ statement: Statement) throws -> PostgresResult? {
    try inTransaction { try flush(adding: [statement]) }
  }

  func send(_ sql: StaticString, _ values: [Value]) throws {
    let statement = statement(sql, values)
    try inTransaction {
      transaction?.unsent.append(statement)
      if transaction?.unsent.count ?? 0 >= Self.mostUnsent { try flush() }
    }
  }

  func scan(_ sql: StaticString, _ values: [Value], _ visit: (Row) throws -> Bool) throws {
    try scan(statement(sql, values), visit)
  }

  /// Most scans end early, so a cursor fetches a few rows at first, and then more while they are
  /// small.
  func scan(_ query: Statement, _ visit: (Row) throws -> Bool) throws {
    try inTransaction {
      transaction?.cursorCount += 1
      let cursor = "scan\(transaction?.cursorCount ?? 0)"
      transaction?.unsent.append(
        Statement(sql: "DECLARE \(cursor) NO SCROLL CURSOR FOR \(query.sql)", values: query.values))
      var count = 64
      while let rows = try run(Statement(sql: "FETCH \(count) FROM \(cursor)")),
        try rows.visitRows(visit), rows.rowCount == count
      {
        if rows.byteCount < 256 << 10 { count = min(count * 4, 1024) }
      }
      transaction?.unsent.append(Statement(sql: "CLOSE \(cursor)"))
    }
  }

  func transaction<Result>(isDurable: Bool, _ body: () throws -> Result) throws -> Result {
    guard transaction == nil else { throw StorageError("a transaction is under way already") }
    transaction = Transaction(unsent: beginning(isDurable: isDurable))
    defer { transaction = nil }
    do {
      let result = try body()
      try flush(adding: [Statement(sql: "COMMIT")], isCommitting: role.mayWrite)
      return result
    } catch {
      if transaction?.hasBegun == true, (try? link?.exchange(script: "ROLLBACK")) == nil {
        link = nil
      }
      throw error
    }
  }

  private func statement(_ sql: StaticString, _ values: [Value]) -> Statement {
    Statement(sql: placeholders.numbered(in: sql), values: values)
  }

  /// A statement by itself gets a transaction too, and so its time limits.
  private func inTransaction<Result>(_ body: () throws -> Result) throws -> Result {
    transaction == nil ? try transaction(isDurable: true, body) : try body()
  }

  private func beginning(isDurable: Bool) -> [Statement] {
    let mode = role.mayWrite ? "READ COMMITTED" : "REPEATABLE READ READ ONLY"
    // A durable commit waits for standbys if the database is set to, and for the disk in any case.
    let settings = """
      SELECT set_config('idle_in_transaction_session_timeout', $1, true),
        set_config('statement_timeout', $2, true), set_config('lock_timeout', $3, true),
        set_config('jit', 'off', true), set_config('synchronous_commit',
          coalesce($4, replace(current_setting('synchronous_commit'), 'off', 'local')), true)
      """
    let times = [role.idleTime, role.statementTime, role.lockTime].map {
      Value.text("\(Int($0 / .milliseconds(1)))")
    }
    return [
      Statement(sql: "BEGIN ISOLATION LEVEL \(mode)"),
      Statement(sql: settings, values: times + [.text(isDurable ? nil : "off")]),
    ]
  }

  /// Runs all that has not been sent, and returns the last result.
  @discardableResult
  private func flush(adding last: [Statement] = [], isCommitting: Bool = false) throws
    -> PostgresResult?
  {
    let statements = (transaction?.unsent ?? []) + last
    transaction?.unsent = []
    guard !statements.isEmpty else { return nil }
    return try useLink(isCommitting: isCommitting) { try $0.exchange(statements) }
  }

  @discardableResult
  private func useLink(isCommitting: Bool, _ exchange: (PostgresLink) throws -> [PostgresResult])
    throws -> PostgresResult?
  {
    do {
      if let failure = transaction?.failure { throw failure }
      let (link, results): (PostgresLink, [PostgresResult])
      link = try openLink()
      transaction?.hasBegun = true
      do {
        results = try exchange(link)
      } catch {
        self.link = nil
        guard isCommitting else { throw error }
        throw StorageError(
          "a commit may or may not have been made: \(error)", kind: .unknownOutcome)
      }
      for result in results { if let error = result.error { throw error } }
      return results.last
    } catch {
      transaction?.failure = StorageError(error)
      throw error
    }
  }

  private func openLink() throws(StorageError) -> PostgresLink {
    guard !isClosed else { throw .shuttingDown }
    if let link, transaction?.hasBegun == true || link.isOpen { return link }
    link = nil
    if let refusal, .now < refusal.until { throw refusal.error }
    let start = ContinuousClock.now
    do {
      // The database gives up first, if it can, since that leaves no doubt about the outcome.
      let link = try PostgresLink(to: address, patience: role.statementTime + .seconds(1))
      self.link = link
      return link
    } catch {
      // Those who queued up behind a slow failure must not each wait as long again.
      refusal = (error, .now + min((.now - start) / 4, .seconds(1)))
      throw error
    }
  }
}
