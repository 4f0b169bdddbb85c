import CUchardet
import Glibc

/// An encoding other than Unicode's, found by uchardet and converted by iconv.
struct LegacyEncoding {
  static let western = LegacyEncoding(name: "Windows-1252")
  private static let sampleBytes = 64 << 10
  /// Files come from Windows, whose encodings add letters and signs to these.
  private static let supersets = [
    "ISO-8859-1": "Windows-1252", "ISO-8859-15": "Windows-1252", "ISO-8859-9": "Windows-1254",
    "SHIFT_JIS": "Shift_JIS", "EUC-KR": "UHC", "MAC-CYRILLIC": "Windows-1251",
  ]
  /// Latin alphabets, which a few letters cannot tell from the Western one.
  private static let otherLatin: Set = [
    "ISO-8859-2", "ISO-8859-3", "ISO-8859-4", "ISO-8859-10", "ISO-8859-13", "ISO-8859-16",
    "WINDOWS-1250", "WINDOWS-1257", "WINDOWS-1258", "VISCII", "IBM852", "MAC-CENTRALEUROPE",
  ]

  let name: String

  init(name: String) { self.name = name }

  init(detectingIn bytes: [UInt8]) {
    // Headings, dates and links in ASCII would outweigh a few foreign words.
    var sample: [UInt8] = []
    var rest = bytes[...]
    while sample.count < Self.sampleBytes, let found = rest.firstIndex(where: { $0 >= 0x80 }) {
      let start = rest[..<found].lastIndex(where: Self.endsCell) ?? rest.startIndex
      let end = rest[found...].firstIndex(where: Self.endsCell) ?? rest.endIndex
      sample += rest[max(start, found - 200)..<end].prefix(Self.sampleBytes)
      rest = rest[end...]
    }
    let detected = Self.detect(sample)
    let letters = Set(sample.filter { $0 >= 0xC0 })
    if detected.isEmpty || ["ASCII", "UTF-8"].contains(detected)
      || (Self.otherLatin.contains(detected) && letters.count < 4)
    {
      self = .western
    } else if detected == "ISO-8859-2", Set(sample).isDisjoint(with: [0xA9, 0xAE, 0xB1, 0xB6]) {
      // The two differ in Š, Ž, ą and ś.
      name = "Windows-1250"
    } else {
      name = Self.supersets[detected] ?? detected.replacing("WINDOWS", with: "Windows")
    }
  }

  private static func endsCell(_ byte: UInt8) -> Bool {
    byte == .comma || byte == .semicolon || byte < .space
  }

  private static func detect(_ sample: [UInt8]) -> String {
    guard let detector = uchardet_new() else { return "" }
    defer { uchardet_delete(detector) }
    _ = uchardet_handle_data(detector, sample.map(CChar.init(bitPattern:)), sample.count)
    uchardet_data_end(detector)
    return String(cString: uchardet_get_charset(detector)).uppercased()
  }

  /// The text as UTF-8, with U+FFFD for each byte that means nothing. Nil if iconv does not know
  /// this encoding.
  func decode(_ bytes: [UInt8]) -> (utf8: [UInt8], undecodableCount: Int)? {
    let isName = name.utf8.allSatisfy { $0.isDigit || $0.isLetter || $0.isAny(of: "-_") }
    // iconv's own Shift_JIS lacks the signs that Windows adds, and turns `\` into `¥`.
    guard isName, !name.isEmpty,
      let converter = iconv_open("UTF-8", name.keyword == "shiftjis" ? "CP932" : name),
      Int(bitPattern: converter) != -1
    else { return nil }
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
