import LiftboardCore

/// What a statement's `?` stands for. Nil is `NULL`, of which PostgreSQL needs the type too.
enum Value: Hashable {
  case bool(Bool?)
  case int(Int?)
  case text(String?)
  /// Text that is UTF-8 bytes already.
  case json([UInt8]?)
  case blob([UInt8])
  /// Only PostgreSQL has these. The elements are of one type, which is text if there are none.
  case array([Value])

  static func id(_ item: ItemID) -> Value { .text(item.rawValue) }

  /// An array for each column.
  static func columns(of rows: [[Value]]) -> [Value] {
    (rows.first ?? []).indices.map { column in .array(rows.map { $0[column] }) }
  }
}

/// The row that a statement is on. It is good only until the next.
enum Row {
  case sqlite(SQLiteRow)
  case postgres(PostgresRow)

  func isNull(_ column: Int32) -> Bool {
    switch self {
    case .sqlite(let row): row.isNull(column)
    case .postgres(let row): row.isNull(column)
    }
  }

  /// True is 1, and false and `NULL` are 0.
  func int(_ column: Int32) -> Int {
    switch self {
    case .sqlite(let row): row.int(column)
    case .postgres(let row): row.int(column)
    }
  }

  func bytes(_ column: Int32) -> [UInt8] { withBytes(column) { Array($0) } }
  func byteCount(_ column: Int32) -> Int { withBytes(column, \.count) }
  func text(_ column: Int32) -> String { withBytes(column) { String(decoding: $0, as: UTF8.self) } }
  func optionalInt(_ column: Int32) -> Int? { isNull(column) ? nil : int(column) }
  func optionalText(_ column: Int32) -> String? { isNull(column) ? nil : text(column) }

  private func withBytes<Copy>(_ column: Int32, _ copy: (UnsafeRawBufferPointer) -> Copy) -> Copy {
    switch self {
    case .sqlite(let row): copy(row.buffer(column))
    case .postgres(let row): row.withBytes(column, copy)
    }
  }
}
