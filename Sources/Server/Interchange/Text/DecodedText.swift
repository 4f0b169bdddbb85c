/// A text file as valid UTF-8, whatever it was saved in.
struct DecodedText {
  private(set) var utf8: [UInt8]
  private(set) var encoding = "UTF-8"
  /// Nothing in a file names a legacy encoding, so finding one is a guess.
  private(set) var isGuessed = false
  /// How many bytes meant nothing in the encoding.
  private(set) var undecodableCount = 0

  /// - Parameter chosen: an encoding's name. By default it is detected.
  init(_ bytes: [UInt8], encoding chosen: String? = nil) throws(ImportError) {
    utf8 = bytes
    if let chosen {
      guard decode(from: LegacyEncoding(name: chosen)) else {
        throw .unknownEncoding(chosen.quoted)
      }
    } else if let wide = Self.fromWideEncoding(bytes) {
      (utf8, encoding) = (
        wide,
        bytes.prefix(4).count { $0 == 0 } == 2 && bytes.prefix(4).count { $0 >= 0xFE } == 2
          ? "UTF-32" : "UTF-16"
      )
    }
    if utf8.starts(with: Self.byteOrderMark) { utf8.removeFirst(Self.byteOrderMark.count) }
    guard utf8.contains(where: { !$0.isWhitespace }) else { throw .empty }
    guard !looksBinary else { throw .unsupported(.binary) }
    mendInvalidBytes()
    removeCodeFence()
  }

  static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  /// About a tenth of compressed or random bytes are control characters.
  private var looksBinary: Bool {
    let sample = utf8.prefix(4096)
    let controls = sample.count { $0 < 0x20 && !$0.isWhitespace && $0 != 0x1B }
    return controls > 2 && controls * 25 > sample.count
  }

  // MARK: UTF-16 and UTF-32

  private static func fromWideEncoding(_ bytes: [UInt8]) -> [UInt8]? {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) {
      return convert(bytes, UTF32.self, bigEndian: false)
    }
    if bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      return convert(bytes, UTF32.self, bigEndian: true)
    }
    if bytes.starts(with: [0xFF, 0xFE]) { return convert(bytes, UTF16.self, bigEndian: false) }
    if bytes.starts(with: [0xFE, 0xFF]) { return convert(bytes, UTF16.self, bigEndian: true) }

    // Without a mark, UTF-16 shows in the zero half of every separator and Latin letter.
    let sample = bytes.prefix(1024)
    let even = sample.indices.count { $0.isMultiple(of: 2) && sample[$0] == 0 }
    let odd = sample.count { $0 == 0 } - even
    guard max(even, odd) > max(2, sample.count / 16, min(even, odd) * 4) else { return nil }
    return convert(bytes, UTF16.self, bigEndian: even > odd)
  }

  private static func convert<Encoding: Unicode.Encoding>(
    _ bytes: [UInt8], _ encoding: Encoding.Type, bigEndian: Bool
  ) -> [UInt8] {
    let width = Encoding.CodeUnit.bitWidth / 8
    let units = (0..<bytes.count / width).lazy.map { index in
      let unit = bytes[index * width..<(index + 1) * width].reduce(0) {
        $0 << 8 | Encoding.CodeUnit($1)
      }
      return bigEndian ? unit : unit.byteSwapped
    }
    var utf8: [UInt8] = []
    _ = transcode(units.makeIterator(), from: encoding, to: UTF8.self, stoppingOnError: false) {
      utf8.append($0)
    }
    return utf8
  }

  // MARK: Legacy encodings

  /// What each byte from 0x80 stands for in Windows-1252.
  private static let westernBytes = (UInt8(0x80)...0xFF).map {
    LegacyEncoding.western.decode([$0])?.utf8 ?? []
  }

  /// False if the encoding is unknown.
  private mutating func decode(from legacy: LegacyEncoding) -> Bool {
    guard let decoded = legacy.decode(utf8) else { return false }
    (utf8, undecodableCount, encoding) = (decoded.utf8, decoded.undecodableCount, legacy.name)
    return true
  }

  /// A file that is UTF-8 but for a few bytes, as when two were joined, keeps what is valid.
  private mutating func mendInvalidBytes() {
    var (valid, invalid, position) = (0, 0, 0)
    while let start = utf8[position...].firstIndex(where: { $0 >= 0x80 }) {
      let length = sequenceLength(at: start)
      if length == nil { invalid += 1 } else { valid += 1 }
      position = start + (length ?? 1)
    }
    guard invalid > 0 else { return }

    isGuessed = true
    if valid < invalid, decode(from: LegacyEncoding(detectingIn: utf8)) { return }
    encoding = LegacyEncoding.western.name
    var mended: [UInt8] = []
    position = 0
    while let start = utf8[position...].firstIndex(where: { $0 >= 0x80 }) {
      mended += utf8[position..<start]
      if valid >= invalid, let length = sequenceLength(at: start) {
        position = start + length
        mended += utf8[start..<position]
      } else {
        mended += Self.westernBytes[Int(utf8[start]) - 0x80]
        position = start + 1
      }
    }
    utf8 = mended + utf8[position...]
  }

  private func sequenceLength(at start: Int) -> Int? {
    var (parser, rest) = (UTF8.ForwardParser(), utf8[start...].makeIterator())
    guard case .valid(let sequence) = parser.parseScalar(from: &rest) else { return nil }
    return sequence.count
  }

  // MARK: Text copied from a chat

  private mutating func removeCodeFence() {
    guard utf8.starts(with: "```".utf8) else { return }
    let fences = Array(Lines(utf8).lazy.filter { $0.starts(with: "```".utf8) }.prefix(3))
    guard fences.count == 2, utf8[fences[1].endIndex...].allSatisfy(\.isWhitespace) else { return }
    utf8 = Array(utf8[fences[0].endIndex..<fences[1].startIndex])
  }
}
