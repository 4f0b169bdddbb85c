import Glibc

/// A message that is searched, not parsed.
struct Bytes {
  private let buffer: UnsafeRawBufferPointer

  init(_ buffer: UnsafeRawBufferPointer) { self.buffer = buffer }

  func starts(with text: StaticString) -> Bool {
    guard let base = buffer.baseAddress, buffer.count >= text.utf8CodeUnitCount else {
      return false
    }
    return memcmp(base, text.utf8Start, text.utf8CodeUnitCount) == 0
  }

  /// The offset just past the next `text`.
  func end(of text: StaticString, from offset: Int = 0) -> Int? {
    let length = text.utf8CodeUnitCount
    var offset = offset
    while let base = buffer.baseAddress, offset + length <= buffer.count,
      let found = memchr(
        base + offset, Int32(text.utf8Start[0]), buffer.count - offset - length + 1)
    {
      offset = UnsafeRawPointer(found) - base
      if memcmp(found, text.utf8Start, length) == 0 { return offset + length }
      offset += 1
    }
    return nil
  }

  func number(at offset: Int) -> (value: Int, end: Int)? {
    let digits = buffer.dropFirst(offset).prefix { (0x30...0x39).contains($0) }
    return digits.isEmpty ? nil : (digits.reduce(0) { $0 * 10 + Int($1 & 0x0F) }, digits.endIndex)
  }

  /// Up to the next quotation mark.
  func text(at offset: Int) -> String {
    String(decoding: buffer[offset...].prefix { $0 != 0x22 }, as: UTF8.self)
  }
}
