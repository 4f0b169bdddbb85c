import Glibc

/// An encoding other than Unicode's, which iconv converts.
struct LegacyEncoding {
  static let western = LegacyEncoding(name: "Windows-1252")

  let name: String

  /// Nil if iconv does not know this encoding.
  func openConverter() -> iconv_t? {
    let isName = name.utf8.allSatisfy { $0.isDigit || $0.isLetter || $0.isAny(of: "-_") }
    guard isName, !name.isEmpty else { return nil }
    // iconv's own Shift_JIS lacks the signs that Windows adds, and turns `\` into `¥`.
    let converter = iconv_open("UTF-8", name.keyword == "shiftjis" ? "CP932" : name)
    return Int(bitPattern: converter) == -1 ? nil : converter
  }

  /// The text as UTF-8, with U+FFFD for each byte that means nothing. Nil if iconv does not know
  /// this encoding.
  func decode(_ bytes: [UInt8]) -> (utf8: [UInt8], undecodableCount: Int)? {
    guard let converter = openConverter() else { return nil }
    defer { iconv_close(converter) }

    var (utf8, undecodable) = ([UInt8](), 0)
    var buffer = [UInt8](repeating: 0, count: min(bytes.count * 4 + 16, 64 << 10))
    bytes.withUnsafeBytes { input in
      var source = UnsafeMutablePointer(
        mutating: input.baseAddress?.assumingMemoryBound(to: CChar.self))
      var left = input.count

      /// Converts as much as fits the buffer, and says whether it stopped at a bad byte.
      func convert(isFlushing: Bool = false) -> Bool {
        buffer.withUnsafeMutableBytes { output in
          var target = output.baseAddress?.assumingMemoryBound(to: CChar.self)
          var room = output.count
          let result =
            isFlushing
            ? iconv(converter, nil, nil, &target, &room)
            : iconv(converter, &source, &left, &target, &room)
          let isStuck = result == -1 && errno != E2BIG
          utf8 += output.prefix(output.count - room)
          return isStuck
        }
      }
      while left > 0 {
        guard convert(), left > 0 else { continue }
        utf8 += "\u{FFFD}".utf8
        (source, left, undecodable) = (source?.successor(), left - 1, undecodable + 1)
      }
      // Some encodings hold a letter back, in case a mark follows it.
      _ = convert(isFlushing: true)
    }
    return (utf8, undecodable)
  }
}
