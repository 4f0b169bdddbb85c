// HTTP is defined over bytes. Swift's characters would join a comma to a combining mark after it.

extension String {
  package func equalsIgnoringCase(_ other: String) -> Bool {
    func folded(_ byte: UInt8) -> UInt8 { byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte }
    return utf8.count == other.utf8.count
      && utf8.elementsEqual(other.utf8) { folded($0) == folded($1) }
  }

  /// The parts between separators, without the blanks around them, and without empty ones.
  package func trimmedParts(separatedBy separator: Unicode.Scalar) -> [String] {
    utf8.split(separator: UInt8(ascii: separator))
      .map { String(decoding: $0.trimmingBlanks(), as: UTF8.self) }
      .filter { !$0.isEmpty }
  }

  /// With all but letters, digits and `-._~` escaped (RFC 3986 §2.3).
  package var percentEncoded: String {
    utf8.map { byte in
      byte.isAlphanumeric || "-._~".utf8.contains(byte)
        ? String(Unicode.Scalar(byte))
        : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }.joined()
  }

  /// Nil for a broken escape, or for bytes that are not UTF-8.
  package init?(percentDecoding encoded: some Collection<UInt8>) {
    var bytes: [UInt8] = []
    var rest = encoded[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "%") {
        guard let high = rest.popFirst()?.hexValue, let low = rest.popFirst()?.hexValue else {
          return nil
        }
        bytes.append(high << 4 | low)
      } else {
        bytes.append(byte)
      }
    }
    self.init(validating: bytes, as: UTF8.self)
  }
}

extension BidirectionalCollection<UInt8> {
  func trimmingBlanks() -> SubSequence {
    var rest = drop { $0 == 0x20 || $0 == 0x09 }
    while rest.last == 0x20 || rest.last == 0x09 { rest.removeLast() }
    return rest
  }
}

extension UInt8 {
  static let carriageReturn: UInt8 = 0x0D
  static let lineFeed: UInt8 = 0x0A

  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  var isAlphanumeric: Bool { isDigit || (self | 0x20) &- UInt8(ascii: "a") < 26 }
  /// RFC 9110 §5.6.2.
  var isTokenCharacter: Bool { isAlphanumeric || "!#$%&'*+-.^_`|~".utf8.contains(self) }

  var hexValue: UInt8? {
    if isDigit { return self & 0x0F }
    return (self | 0x20) &- UInt8(ascii: "a") < 6 ? (self & 0x0F) + 9 : nil
  }
}
