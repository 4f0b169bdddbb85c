/// Writes compact JSON straight into bytes, with no tree in between.
package struct JSONWriter {
  package private(set) var bytes: [UInt8] = []
  private var needsComma = false

  package init() { bytes.reserveCapacity(128) }

  /// The bytes of one object, whose members `body` writes.
  package static func object(_ body: (inout JSONWriter) -> Void) -> [UInt8] {
    var writer = JSONWriter()
    writer.object(body)
    return writer.bytes
  }

  package mutating func object(_ body: (inout JSONWriter) -> Void) {
    container(UInt8(ascii: "{"), body, UInt8(ascii: "}"))
  }

  package mutating func array(_ body: (inout JSONWriter) -> Void) {
    container(UInt8(ascii: "["), body, UInt8(ascii: "]"))
  }

  /// Begins a member. Its value is whatever is written next.
  package mutating func name(_ name: String) {
    string(name)
    bytes.append(UInt8(ascii: ":"))
    needsComma = false
  }

  /// Writes a member, as `null` if the value is an empty optional.
  package mutating func member(_ name: String, _ value: some JSONWritable) {
    self.name(name)
    value.write(to: &self)
  }

  package mutating func member(_ name: String, ifPresent value: (some JSONWritable)?) {
    if let value { member(name, value) }
  }

  /// Writes a value that is JSON already.
  package mutating func raw(_ encoded: [UInt8]) {
    beginValue()
    bytes.append(contentsOf: encoded)
  }

  mutating func literal(_ text: String) {
    beginValue()
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }

  mutating func string(_ text: String) {
    beginValue()
    bytes.append(UInt8(ascii: "\""))
    var text = text
    text.withUTF8 { utf8 in
      // With no branch in it, the compiler checks many bytes at once.
      var escapes: UInt8 = 0
      for byte in utf8 {
        escapes |= (byte < 0x20 ? 1 : 0) | (byte == 0x22 ? 1 : 0) | (byte == 0x5C ? 1 : 0)
      }
      guard escapes != 0 else { return bytes.append(contentsOf: utf8) }
      for byte in utf8 {
        if Self.needsEscape(byte) { appendEscaped(byte) } else { bytes.append(byte) }
      }
    }
    bytes.append(UInt8(ascii: "\""))
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }

  private mutating func appendEscaped(_ byte: UInt8) {
    bytes.append(UInt8(ascii: "\\"))
    switch byte {
    case 0x0A: bytes.append(UInt8(ascii: "n"))
    case 0x0D: bytes.append(UInt8(ascii: "r"))
    case 0x09: bytes.append(UInt8(ascii: "t"))
    case 0x20...: bytes.append(byte)
    default: bytes += ((byte < 0x10 ? "u000" : "u00") + String(byte, radix: 16)).utf8
    }
  }

  private mutating func container(
    _ opener: UInt8, _ body: (inout JSONWriter) -> Void, _ closer: UInt8
  ) {
    beginValue()
    bytes.append(opener)
    needsComma = false
    body(&self)
    bytes.append(closer)
    needsComma = true
  }

  private mutating func beginValue() {
    if needsComma { bytes.append(UInt8(ascii: ",")) }
    needsComma = true
  }
}
