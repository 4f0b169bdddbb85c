/// What `liftboard doctor` asks of a database. It changes nothing.
package struct PostgresReport: Sendable {
  /// Such as 15.
  package let version: Int
  /// Whether a server has made its tables.
  package let isInUse: Bool
  /// False if a power cut could lose what has been committed.
  package let waitsForDisk: Bool
  /// How long one small read takes, at best.
  package let readTime: Duration

  /// Throws if a server could not use it.
  package init(of address: PostgresAddress) async throws(StorageError) {
    self = try await offloadStoring { try PostgresReport(Database(address, as: .reader)) }
  }

  private init(_ database: Database) throws {
    version = try database.requireSuitablePostgres()
    try Schema.requireKnown(database)
    isInUse = try database.version > 0
    func holds(_ condition: StaticString) throws -> Bool {
      try database.connection.number(condition) == 1
    }
    guard try isInUse || holds("SELECT has_schema_privilege(current_schema(), 'CREATE')") else {
      throw StorageError("its role may not make tables. Make the role the database's owner")
    }
    waitsForDisk = try holds("SELECT current_setting('fsync') = 'on'")
    let times = try (0..<5).map { _ in
      try ContinuousClock().measure { try database.run("SELECT 1") }
    }
    readTime = times.min() ?? .zero
  }
}

extension Database {
  private static let oldestPostgres = 14

  /// Returns PostgreSQL's major version.
  @discardableResult
  func requireSuitablePostgres() throws -> Int {
    let (version, encoding, isStandby) =
      try first(
        """
        SELECT CAST(current_setting('server_version_num') AS INTEGER) / 10000,
          current_setting('server_encoding'), pg_is_in_recovery()
        """
      ) { ($0.int(0), $0.text(1), $0.int(2) == 1) } ?? (0, "", false)
    guard version >= Self.oldestPostgres else {
      throw StorageError("it is PostgreSQL \(version), and must be \(Self.oldestPostgres) or later")
    }
    guard encoding == "UTF8" else {
      throw StorageError("its encoding is \(encoding), and must be UTF8")
    }
    guard !isStandby else { throw StorageError("it is a standby, and must be the primary") }
    return version
  }
}
