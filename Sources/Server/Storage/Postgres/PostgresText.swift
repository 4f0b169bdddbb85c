import Glibc

/// PostgreSQL's text cannot have a NUL. So the byte 0 is stored as 1 1, and 1 as 1 2, which keeps
/// the order of any two texts.
enum PostgresText {
  static func append(_ text: UnsafeRawBufferPointer, to stored: inout [UInt8]) {
    guard has(0, text) || has(1, text) else {
      stored += text
      return
    }
    for byte in text {
      if byte > 1 { stored.append(byte) } else { stored += [1, byte + 1] }
    }
  }

  /// Nil if the text is as it is stored.
  static func restored(from stored: UnsafeRawBufferPointer) -> [UInt8]? {
    guard has(1, stored) else { return nil }
    var (text, rest) = ([UInt8](), stored.makeIterator())
    while let byte = rest.next() {
      guard let original = byte == 1 ? rest.next().map({ $0 &- 1 }) : byte else { break }
      text.append(original)
    }
    return text
  }

  private static func has(_ byte: Int32, _ text: UnsafeRawBufferPointer) -> Bool {
    text.baseAddress.flatMap { memchr($0, byte, text.count) } != nil
  }
}
