/// Writes compact JSON straight into bytes, with no tree in between.
package struct JSONWriter: ~Copyable {
  private var output = ByteBuffer()
  private var needsComma = false

  package init() {}

  package var bytes: [UInt8] { output.bytes }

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
    output.append(UInt8(ascii: ":"))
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

  // Generic code is not specialised for other modules, so the commonest values have their own.

  package mutating func member(_ name: String, _ text: String) {
    self.name(name)
    string(text)
  }

  package mutating func member(_ name: String, _ number: Int) {
    self.name(name)
    integer(number)
  }

  package mutating func member(_ name: String, ifPresent text: String?) {
    if let text { member(name, text) }
  }

  /// Writes a value, or a whole member, that is JSON already.
  package mutating func raw(_ encoded: [UInt8]) {
    beginValue()
    encoded.withUnsafeBufferPointer { output.append($0) }
  }

  mutating func literal(_ text: String) {
    beginValue()
    output.append(text)
  }

  mutating func integer(_ number: Int) {
    beginValue()
    if number < 0 { output.append(UInt8(ascii: "-")) }
    appendDigits(of: number.magnitude)
  }

  mutating func string(_ text: String) {
    beginValue()
    output.append(UInt8(ascii: "\""))
    var text = text
    text.withUTF8 { utf8 in
      // With no branch in it, the compiler checks many bytes at once.
      var escapes: UInt8 = 0
      for byte in utf8 {
        escapes |= (byte < 0x20 ? 1 : 0) | (byte == 0x22 ? 1 : 0) | (byte == 0x5C ? 1 : 0)
      }
      guard escapes != 0 else { return output.append(utf8) }
      for byte in utf8 {
        if Self.needsEscape(byte) { appendEscaped(byte) } else { output.append(byte) }
      }
    }
    output.append(UInt8(ascii: "\""))
  }

  private mutating func appendDigits(of number: UInt) {
    if number >= 10 { appendDigits(of: number / 10) }
    output.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }

  private mutating func appendEscaped(_ byte: UInt8) {
    output.append(UInt8(ascii: "\\"))
    switch byte {
    case 0x0A: output.append(UInt8(ascii: "n"))
    case 0x0D: output.append(UInt8(ascii: "r"))
    case 0x09: output.append(UInt8(ascii: "t"))
    case 0x20...: output.append(byte)
    default: output.append((byte < 0x10 ? "u000" : "u00") + String(byte, radix: 16))
    }
  }

  private mutating func container(
    _ opener: UInt8, _ body: (inout JSONWriter) -> Void, _ closer: UInt8
  ) {
    beginValue()
    output.append(opener)
    needsComma = false
    body(&self)
    output.append(closer)
    needsComma = true
  }

  private mutating func beginValue() {
    if needsComma { output.append(UInt8(ascii: ",")) }
    needsComma = true
  }
}
