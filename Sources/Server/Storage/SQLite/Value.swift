import CSQLite
import LiftboardCore

/// What a statement's `?` stands for.
enum Value {
  case null
  case int(Int)
  case text(String)
  /// Text that is UTF-8 bytes already.
  case json([UInt8])
  case blob([UInt8])

  init(_ number: Int?) { self = number.map(Value.int) ?? .null }
  init(_ text: String?) { self = text.map(Value.text) ?? .null }

  static func id(_ item: ItemID) -> Value { .text(item.rawValue) }
  static func bool(_ value: Bool) -> Value { .int(value ? 1 : 0) }

  func bind(to statement: OpaquePointer, at index: Int32) -> Int32 {
    // SQLITE_TRANSIENT, which has SQLite copy the bytes.
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch self {
    case .null:
      return sqlite3_bind_null(statement, index)
    case .int(let value):
      return sqlite3_bind_int64(statement, index, Int64(value))
    case .text(let text):
      return sqlite3_bind_text(statement, index, text, Int32(text.utf8.count), copying)
    case .json(let bytes):
      return bytes.withUnsafeBytes {
        let text = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
        return sqlite3_bind_text64(
          statement, index, text, UInt64($0.count), copying, UInt8(SQLITE_UTF8))
      }
    case .blob(let bytes):
      return sqlite3_bind_blob64(statement, index, bytes, UInt64(bytes.count), copying)
    }
  }
}

/// The row that a statement is on. It is good only until the next.
struct Row {
  let statement: OpaquePointer

  func isNull(_ column: Int32) -> Bool { sqlite3_column_type(statement, column) == SQLITE_NULL }
  func int(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
  func text(_ column: Int32) -> String { String(decoding: buffer(column), as: UTF8.self) }
  func optionalInt(_ column: Int32) -> Int? { isNull(column) ? nil : int(column) }
  func optionalText(_ column: Int32) -> String? { isNull(column) ? nil : text(column) }
  func bytes(_ column: Int32) -> [UInt8] { Array(buffer(column)) }

  private func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(statement, column)
    return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
  }
}
