/// Checks UTF-8 as it arrives, so that a bad byte fails a message before its end (RFC 3629 §4).
struct UTF8Validator {
  private var continuationsDue: UInt8 = 0
  /// Narrowed after some first bytes, to keep out overlong forms, surrogates and what lies past
  /// U+10FFFF.
  private var allowed: ClosedRange<UInt8> = 0x80...0xBF

  var isBetweenCharacters: Bool { continuationsDue == 0 }

  mutating func accepts(_ bytes: UnsafeRawBufferPointer) -> Bool {
    var index = 0
    while index < bytes.count {
      if isBetweenCharacters, index + 8 <= bytes.count,
        bytes.loadUnaligned(fromByteOffset: index, as: UInt64.self) & 0x8080_8080_8080_8080 == 0
      {
        index += 8
      } else {
        guard accepts(bytes[index]) else { return false }
        index += 1
      }
    }
    return true
  }

  private mutating func accepts(_ byte: UInt8) -> Bool {
    guard isBetweenCharacters else {
      defer { (continuationsDue, allowed) = (continuationsDue - 1, 0x80...0xBF) }
      return allowed.contains(byte)
    }
    switch byte {
    case 0x00...0x7F: break
    case 0xC2...0xDF: continuationsDue = 1
    case 0xE0: (continuationsDue, allowed) = (2, 0xA0...0xBF)
    case 0xED: (continuationsDue, allowed) = (2, 0x80...0x9F)
    case 0xE1...0xEF: continuationsDue = 2
    case 0xF0: (continuationsDue, allowed) = (3, 0x90...0xBF)
    case 0xF4: (continuationsDue, allowed) = (3, 0x80...0x8F)
    case 0xF1...0xF3: continuationsDue = 3
    default: return false
    }
    return true
  }
}
