import LiftboardCrypto
import LiftboardJSON

/// Writes compact JSON to an export, so that no large value is ever encoded whole.
final class StreamingJSONWriter {
  private let output: ExportOutput
  private var needsComma = false

  init(_ output: ExportOutput) { self.output = output }

  func object(_ body: () async throws -> Void) async throws { try await enclose("{", body, "}") }

  func array(_ body: () async throws -> Void) async throws { try await enclose("[", body, "]") }

  /// Begins a member. Its value is whatever is written next.
  func name(_ name: String) async throws {
    try await write(name.encoded() + [UInt8(ascii: ":")])
    needsComma = false
  }

  func member(_ name: String, _ value: some JSONWritable) async throws {
    try await self.name(name)
    try await self.value(value)
  }

  func value(_ value: some JSONWritable) async throws { try await write(value.encoded()) }

  /// Writes a value one member or element at a time.
  func largeValue(_ json: JSON) async throws {
    switch json {
    case .array(let elements):
      try await array { for element in elements { try await value(element) } }
    case .object(let members):
      try await object {
        for member in members {
          try await name(member.name)
          try await largeValue(member.value)
        }
      }
    default:
      try await value(json)
    }
  }

  /// Writes one base64 string of all that `read` gives, until it gives nothing. `read` is passed
  /// the count of bytes so far, and the total is returned.
  func base64(reading read: (Int) async throws -> [UInt8]) async throws -> Int {
    try await write([.quote])
    var (count, pending) = (0, [UInt8]())
    while case let chunk = try await read(count), !chunk.isEmpty {
      count += chunk.count
      pending += chunk
      // Only the end may be padded, so bytes are encoded in threes.
      let whole = pending.count - pending.count % 3
      try await output.write(Array(pending[..<whole]).base64)
      pending = Array(pending[whole...])
    }
    try await output.write(pending.base64 + "\"")
    return count
  }

  private func enclose(_ opener: Unicode.Scalar, _ body: () async throws -> Void, _ closer: String)
    async throws
  {
    try await write([UInt8(ascii: opener)])
    needsComma = false
    try await body()
    try await output.write(closer)
    needsComma = true
  }

  private func write(_ bytes: [UInt8]) async throws {
    if needsComma { try await output.write([.comma]) }
    try await output.write(bytes)
    needsComma = true
  }
}
