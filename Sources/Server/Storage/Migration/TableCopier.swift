/// Copies SQLite's rows into the empty tables of the same names in PostgreSQL, and reads them back.
struct TableCopier {
  /// The same for two tables with the same rows, in whatever order.
  private struct Checksum: Equatable {
    private var (count, sum) = (0, 0)

    mutating func add(_ row: [Value]) { (count, sum) = (count + 1, sum &+ row.hashValue) }

    static func == (one: Self, other: Self) -> Bool {
      (one.count, one.sum) == (other.count, other.sum)
    }
  }

  private static let batchBytes = 1 << 20

  private let source: SQLiteConnection
  private let target: PostgresConnection

  init(from source: Database, to target: Database) throws {
    guard let sqlite = source.sqlite, let postgres = target.connection as? PostgresConnection else {
      throw StorageError("rows are copied only from SQLite to PostgreSQL")
    }
    (self.source, self.target) = (sqlite, postgres)
  }

  /// Call it in a transaction.
  func copyAll() throws {
    let tables = try Table.all(in: target)
    try source.scan("SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual')", []) {
      guard case let name = $0.text(0), !name.hasPrefix("sqlite_") else { return true }
      guard let table = tables.first(where: { $0.name == name }) else {
        throw StorageError("PostgreSQL has no table for \(name)")
      }
      try copy(table)
      return true
    }
    // Clients remember the ids of notices, so not even that of a deleted one is used again.
    let lastNotice = try source.number("SELECT seq FROM sqlite_sequence WHERE name = 'notices'")
    try target.send("SELECT setval('notices_id_seq', ? + 1, FALSE)", [.int(lastNotice)])
    try target.execute(
      script: """
        SELECT setval('audit_id_seq', max(id)) FROM audit;
        SELECT setval('search_entries_id_seq', max(id)) FROM search_entries;
        DELETE FROM settings WHERE name = 'searchNeedsMerge';
        """)
  }

  private func copy(_ table: Table) throws {
    var (written, read) = (Checksum(), Checksum())
    var (batch, bytes) = ([[Value]](), 0)
    try source.scan(table) { row in
      let values = table.values(in: row)
      written.add(values)
      batch.append(values)
      bytes += values.reduce(0) { $0 + $1.byteCount }
      guard bytes >= Self.batchBytes else { return }
      try target.insert(exchange(&batch, with: []), into: table)
      bytes = 0
    }
    try target.insert(batch, into: table)
    try target.scan(table) { read.add(table.values(in: $0)) }
    guard read == written else { throw StorageError("the copy of its \(table.name) differs") }
    try target.analyze(table)
  }
}

extension Value {
  fileprivate var byteCount: Int {
    switch self {
    case .json(let bytes?), .blob(let bytes): bytes.count + 8
    default: 8
    }
  }
}
