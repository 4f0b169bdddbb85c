import CPostgres

/// PostgreSQL's answer to one statement.
final class PostgresResult {
  fileprivate let handle: OpaquePointer

  init(_ handle: OpaquePointer) { self.handle = handle }
  deinit { PQclear(handle) }

  var endsPipeline: Bool { PQresultStatus(handle) == PGRES_PIPELINE_SYNC }
  var rowCount: Int { Int(PQntuples(handle)) }
  var byteCount: Int { PQresultMemorySize(handle) }
  var changedRows: Int { Int(String(cString: PQcmdTuples(handle))) ?? 0 }

  /// It is `unavailable` if the session has ended with it. The codes are those of the manual's
  /// appendix A.
  var error: StorageError? {
    guard PQresultStatus(handle) == PGRES_FATAL_ERROR else { return nil }
    let message = field("M") ?? "the connection to the database was lost"
    guard let code = field("C"), field("V") ?? field("S") == "ERROR" else {
      return StorageError(message, kind: .unavailable)
    }
    return switch code {
    // pgbouncer's errors have this class. A primary that has become a standby refuses to write.
    case _ where code.hasPrefix("08"), "25006": StorageError(message, kind: .unavailable)
    case "53100": StorageError("the database's disk is full", kind: .diskFull)
    // Our own, from `require_leases`.
    case "LB001": .leaseLost
    case "40P01": StorageError(message, kind: .deadlock)
    // These quote the value.
    case _ where code.hasPrefix("22"): StorageError("the database refused a value (\(code))")
    default: StorageError("\(message) (\(code))")
    }
  }

  /// Returns false if `visit` did.
  @discardableResult
  func visitRows(_ visit: (Row) throws -> Bool) throws -> Bool {
    for column in 0..<PQnfields(handle) where type(of: column) == nil {
      throw StorageError("column \(column + 1) of a statement needs a cast to BIGINT or TEXT")
    }
    return try (0..<PQntuples(handle)).allSatisfy {
      try visit(.postgres(PostgresRow(result: self, index: $0)))
    }
  }

  fileprivate func type(of column: Int32) -> PostgresType? {
    PostgresType(rawValue: PQftype(handle, column))
  }

  /// The letters are those of the protocol's `ErrorResponse`.
  private func field(_ letter: Unicode.Scalar) -> String? {
    PQresultErrorField(handle, Int32(letter.value)).map { String(cString: $0) }
  }
}

struct PostgresRow {
  fileprivate let result: PostgresResult
  fileprivate let index: Int32

  func isNull(_ column: Int32) -> Bool { PQgetisnull(result.handle, index, column) == 1 }

  /// It is big-endian, and as wide as its type.
  func int(_ column: Int32) -> Int {
    let bytes = stored(column)
    return bytes.reduce(bytes.first ?? 0 < 0x80 ? 0 : -1) { $0 << 8 | Int($1) }
  }

  func withBytes<Copy>(_ column: Int32, _ copy: (UnsafeRawBufferPointer) -> Copy) -> Copy {
    let bytes = stored(column)
    guard result.type(of: column) == .text, let text = PostgresText.restored(from: bytes) else {
      return copy(bytes)
    }
    return text.withUnsafeBytes(copy)
  }

  private func stored(_ column: Int32) -> UnsafeRawBufferPointer {
    UnsafeRawBufferPointer(
      start: PQgetvalue(result.handle, index, column),
      count: Int(PQgetlength(result.handle, index, column)))
  }
}
