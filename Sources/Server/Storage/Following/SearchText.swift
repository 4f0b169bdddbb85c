import LiftboardQuery

/// Text as the full-text index takes it: words between spaces, without case or accents.
///
/// Chinese, Japanese, Korean and Thai do not put spaces between words. Each of their letters is a
/// word here, and a search looks for the letters in a row, so it finds a word of any length.
enum SearchText {
  /// What an entry must have. Only letters and digits get into it.
  struct Query {
    /// Each is some words in a row.
    let phrases: [[String]]
    /// Whether the last word may be the start of a longer one, since it may still be being typed.
    let isOpen: Bool
  }

  private static let unspacedScripts: [ClosedRange<UInt32>] = [
    0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x30FF, 0x3400...0x9FFF,
    0xAC00...0xD7AF, 0xF900...0xFAFF, 0xFF66...0xFF9F, 0x20000...0x323AF,
  ]
  private static let fullWidthASCII: ClosedRange<UInt32> = 0xFF01...0xFF5E
  private static let mostTerms = 8

  static func indexed(_ text: String) -> String { words(in: text).joined(separator: " ") }

  /// Nil if the text has no word.
  static func query(_ text: String) -> Query? {
    let terms = String(text.unicodeScalars.prefix(200)).split(whereSeparator: \.isWhitespace)
      .map { words(in: String($0)) }.filter { !$0.isEmpty }.prefix(mostTerms)
    guard let lastWord = terms.last?.last else { return nil }
    return Query(phrases: Array(terms), isOpen: lastWord.unicodeScalars.count > 1)
  }

  private static func words(in text: String) -> [String] {
    var (words, word) = ([String](), String.UnicodeScalarView())
    func endWord() {
      if !word.isEmpty { words.append(String(exchange(&word, with: .init()))) }
    }
    for wide in text.folded.unicodeScalars {
      let scalar =
        fullWidthASCII.contains(wide.value) ? Unicode.Scalar(UInt8(wide.value - 0xFEE0)) : wide
      let isLetter =
        scalar.isASCII
        ? ("a"..."z").contains(scalar) || ("0"..."9").contains(scalar)
        : scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend
          || scalar.properties.numericType != nil
      let standsAlone = !scalar.isASCII && unspacedScripts.contains { $0.contains(scalar.value) }
      if !isLetter || standsAlone { endWord() }
      if isLetter { word.append(scalar) }
      if standsAlone { endWord() }
    }
    endWord()
    return words
  }
}
