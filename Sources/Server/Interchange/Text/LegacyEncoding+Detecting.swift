import CUchardet

/// uchardet needs a few sentences to be sure, and a small sheet has only some words. So what it says
/// is checked against the words that sheets are known to have.
extension LegacyEncoding {
  private static let sampleBytes = 64 << 10
  /// How many of the first cells are looked up as words.
  private static let wordLimit = 24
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
  /// What spreadsheets save in, the commonest first.
  private static let usual = [
    "Windows-1252", "Windows-1251", "Shift_JIS", "GB18030", "BIG5", "UHC", "Windows-1250",
    "Windows-1254", "Windows-1253", "Windows-1255", "Windows-1256", "Macintosh", "IBM850", "EUC-JP",
    "KOI8-R", "IBM866",
  ].map(LegacyEncoding.init(name:))
  /// Never closed, or glibc would load each encoding's module again for every file.
  private static let heldConverters = usual.map { Int(bitPattern: $0.openConverter()) }

  init(detectingIn bytes: [UInt8]) {
    let cells = Self.foreignCells(in: bytes)
    let likeliest = LegacyEncoding(byLettersOf: Array(cells.joined(separator: [.space])))
    let words = Array(
      cells.prefix(Self.wordLimit).filter { $0.count < 40 }.joined(separator: [.lineFeed]))
    guard !words.isEmpty, !likeliest.findsKnownWord(in: words) else {
      self = likeliest
      return
    }
    _ = Self.heldConverters
    self = Self.usual.first { $0.findsKnownWord(in: words) } ?? likeliest
  }

  private init(byLettersOf sample: [UInt8]) {
    let detected = Self.askUchardet(sample)
    let letters = Set(sample.filter { $0 >= 0xC0 })
    if detected.isEmpty || ["ASCII", "UTF-8"].contains(detected)
      || Self.supersets[detected] == Self.western.name || detected == "WINDOWS-1252"
      || (Self.otherLatin.contains(detected) && letters.count < 4)
    {
      self = Self.isPolishOrCzech(sample) ? LegacyEncoding(name: "Windows-1250") : .western
    } else if detected == "ISO-8859-2", Set(sample).isDisjoint(with: [0xA9, 0xAE, 0xB1, 0xB6]) {
      // The two differ in Š, Ž, ą and ś.
      self.init(name: "Windows-1250")
    } else {
      self.init(name: Self.supersets[detected] ?? detected.replacing("WINDOWS", with: "Windows"))
    }
  }

  /// The cells that are not ASCII. Headings, dates and links would outweigh a few foreign words.
  private static func foreignCells(in bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    func endsCell(_ byte: UInt8) -> Bool { byte == .comma || byte == .semicolon || byte < .space }
    var (cells, size, rest) = ([ArraySlice<UInt8>](), 0, bytes[...])
    while size < sampleBytes, let found = rest.firstIndex(where: { $0 >= 0x80 }) {
      let start = rest[..<found].lastIndex(where: endsCell).map { $0 + 1 } ?? rest.startIndex
      let end = rest[found...].firstIndex(where: endsCell) ?? rest.endIndex
      let cell = rest[max(start, found - 200)..<end].prefix(sampleBytes)
      cells.append(cell)
      (size, rest) = (size + cell.count + 1, rest[end...])
    }
    return cells
  }

  /// Whether a word would have what no Western one has: ³, ¹ or ¿ before its end, which are ł, ą and
  /// ż, or ø before í or á, which is ř.
  private static func isPolishOrCzech(_ sample: [UInt8]) -> Bool {
    sample.indices.dropFirst().dropLast().contains { index in
      let (before, byte, after) = (sample[index - 1], sample[index], sample[index + 1])
      return [0xB3, 0xB9, 0xBF].contains(byte)
        ? before.isLetter && after.isLetter : byte == 0xF8 && [0xED, 0xE1].contains(after)
    }
  }

  private static func askUchardet(_ sample: [UInt8]) -> String {
    guard let detector = uchardet_new() else { return "" }
    defer { uchardet_delete(detector) }
    _ = uchardet_handle_data(detector, sample.map(CChar.init(bitPattern:)), sample.count)
    uchardet_data_end(detector)
    return String(cString: uchardet_get_charset(detector)).uppercased()
  }

  /// Whether one of the lines is a heading or a stage of work, by a letter that is not ASCII.
  private func findsKnownWord(in lines: [UInt8]) -> Bool {
    guard let (utf8, undecodableCount) = decode(lines), undecodableCount == 0 else { return false }
    return Lines(utf8).contains { line in
      let keyword = String(utf8: line).keyword
      return keyword.utf8.contains { $0 >= 0x80 }
        && (WorkStage(keyword: keyword) != nil || ColumnRole.suggested(by: keyword) != nil)
    }
  }
}
