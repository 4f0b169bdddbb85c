/// A table as PostgreSQL's catalog describes it. Its statements are the only ones that are not
/// literals, and have no text but the catalog's.
struct Table {
  let name: String
  private var columns: [(name: String, type: String)] = []

  /// Without the columns that the database fills by itself.
  static func all(in database: PostgresConnection) throws -> [Table] {
    var tables: [Table] = []
    _ = try database.run(
      """
      SELECT CAST(table_name AS TEXT), quote_ident(column_name), CAST(data_type AS TEXT)
      FROM information_schema.columns
      WHERE table_schema = current_schema() AND is_generated = 'NEVER'
      ORDER BY table_name, ordinal_position
      """, []
    ) { row in
      if tables.last?.name != row.text(0) { tables.append(Table(name: row.text(0))) }
      tables[tables.count - 1].columns.append((row.text(1), row.text(2)))
      return true
    }
    return tables
  }

  private init(name: String) { self.name = name }

  /// A row of either database, with PostgreSQL's types.
  func values(in row: Row) -> [Value] {
    zip(Int32(0)..., columns).map { index, column in
      switch column.type {
      case "boolean": .bool(row.optionalInt(index).map { $0 != 0 })
      case "bigint": .int(row.optionalInt(index))
      case "bytea": .blob(row.bytes(index))
      default: .json(row.isNull(index) ? nil : row.bytes(index))
      }
    }
  }

  fileprivate var columnNames: String { columns.map(\.name).joined(separator: ", ") }
  fileprivate var selection: String { "SELECT \(columnNames) FROM \(name)" }
}

extension SQLiteConnection {
  func scan(_ table: Table, _ visit: (Row) throws -> Void) throws {
    try scan(composed: table.selection) { row in
      try visit(row)
      return true
    }
  }
}

extension PostgresConnection {
  func scan(_ table: Table, _ visit: (Row) throws -> Void) throws {
    try scan(Statement(sql: table.selection)) { row in
      try visit(row)
      return true
    }
  }

  func insert(_ rows: [[Value]], into table: Table) throws {
    guard case let arrays = Value.columns(of: rows), !arrays.isEmpty else { return }
    let placeholders = arrays.indices.map { "$\($0 + 1)" }.joined(separator: ", ")
    let sql =
      "INSERT INTO \(table.name) (\(table.columnNames)) SELECT * FROM unnest(\(placeholders))"
    try run(Statement(sql: sql, values: arrays))
  }

  /// Has the planner's statistics taken, which it otherwise lacks for a while.
  func analyze(_ table: Table) throws { try run(Statement(sql: "ANALYZE \(table.name)")) }
}
