import CPostgres

/// The types that we exchange with PostgreSQL, by their numbers in its `pg_type`.
enum PostgresType: Oid {
  case bool = 16
  case bytes = 17
  case name = 19
  case bigint = 20
  case smallint = 21
  case integer = 23
  case text = 25
  case void = 2278
  case boolArray = 1000
  case bytesArray = 1001
  case textArray = 1009
  case bigintArray = 1016
}

/// A statement's values in PostgreSQL's binary format.
struct PostgresParameters {
  private var bytes: [UInt8] = []
  private var types: [Oid] = []
  /// Nil is `NULL`.
  private var ranges: [Range<Int>?] = []

  init(_ values: [Value]) {
    for value in values {
      let start = bytes.count
      types.append(Self.type(of: value).rawValue)
      ranges.append(append(value) ? start..<bytes.count : nil)
    }
    // Without a buffer, an empty text would have no address, and so be `NULL`.
    bytes.append(0)
  }

  /// Queues the statement, and asks for its rows in binary too. Returns whether libpq took it.
  func send(with sql: String, on connection: OpaquePointer?) -> Bool {
    bytes.withUnsafeBytes { buffer in
      let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
      let values = ranges.map { $0.flatMap { start?.advanced(by: $0.lowerBound) } }
      let lengths = ranges.map { Int32(clamping: $0?.count ?? 0) }
      let binary = [Int32](repeating: 1, count: types.count)
      return PQsendQueryParams(
        connection, sql, Int32(types.count), types, values, lengths, binary, 1)
        == 1
    }
  }

  private static func type(of value: Value) -> PostgresType {
    switch value {
    case .bool: .bool
    case .int: .bigint
    case .text, .json: .text
    case .blob: .bytes
    case .array(let elements):
      switch elements.first {
      case .bool: .boolArray
      case .int: .bigintArray
      case .blob: .bytesArray
      default: .textArray
      }
    }
  }

  /// Returns false for `NULL`, which has no bytes.
  private mutating func append(_ value: Value) -> Bool {
    switch value {
    case .bool(nil), .int(nil), .text(nil), .json(nil): return false
    case .bool(let value?): bytes.append(value ? 1 : 0)
    case .int(let value?): append(Int64(value))
    case .text(var text?): text.withUTF8 { PostgresText.append(.init($0), to: &bytes) }
    case .json(let text?): text.withUnsafeBytes { PostgresText.append($0, to: &bytes) }
    case .blob(let blob): bytes += blob
    case .array(let elements): append(array: elements)
    }
    return true
  }

  private mutating func append(array elements: [Value]) {
    let type = elements.first.map(Self.type) ?? .text
    // One dimension, which may have nulls, the elements' type, their count, and the first index.
    for field in [1, 1, Int(type.rawValue), elements.count, 1] { append(Int32(field)) }
    for element in elements {
      append(Int32(-1))
      let start = bytes.count
      guard append(element) else { continue }
      withUnsafeBytes(of: Int32(bytes.count - start).bigEndian) {
        bytes.replaceSubrange(start - 4..<start, with: $0)
      }
    }
  }

  private mutating func append(_ number: some FixedWidthInteger) {
    withUnsafeBytes(of: number.bigEndian) { bytes += $0 }
  }
}
