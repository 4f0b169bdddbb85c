import CSQLite

extension Value {
  /// Returns SQLite's status.
  func bind(to statement: OpaquePointer, at index: Int32) -> Int32 {
    // SQLITE_TRANSIENT, which has SQLite copy the bytes.
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch self {
    case .bool(nil), .int(nil), .text(nil), .json(nil):
      return sqlite3_bind_null(statement, index)
    case .bool(let value?):
      return sqlite3_bind_int64(statement, index, value ? 1 : 0)
    case .int(let value?):
      return sqlite3_bind_int64(statement, index, Int64(value))
    case .text(let text?):
      return sqlite3_bind_text(statement, index, text, Int32(text.utf8.count), copying)
    case .json(let bytes?):
      return bytes.withUnsafeBytes {
        let text = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
        return sqlite3_bind_text64(
          statement, index, text, UInt64($0.count), copying, UInt8(SQLITE_UTF8))
      }
    case .blob(let bytes):
      return sqlite3_bind_blob64(statement, index, bytes, UInt64(bytes.count), copying)
    case .array:
      return SQLITE_MISUSE
    }
  }
}
