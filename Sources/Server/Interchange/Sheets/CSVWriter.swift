/// Writes RFC 4180 for Excel, which needs the byte order mark to take it for UTF-8.
struct CSVWriter {
  private(set) var bytes = DecodedText.byteOrderMark

  mutating func write(row cells: [String]) {
    for (column, cell) in cells.enumerated() {
      if column > 0 { bytes.append(.comma) }
      let text = FormulaGuard.guarding(cell)
      if Self.needsQuotes(text) { bytes += Self.quoting(text) } else { bytes += text.utf8 }
    }
    bytes += [.carriageReturn, .lineFeed]
  }

  static func quoting(_ text: String) -> [UInt8] {
    var quoted = [UInt8.quote]
    for byte in text.utf8 {
      if byte == .quote { quoted.append(.quote) }
      quoted.append(byte)
    }
    quoted.append(.quote)
    return quoted
  }

  /// Semicolons and tabs too: where they are the separator, what follows one could be a formula.
  private static func needsQuotes(_ text: String) -> Bool {
    text.utf8.contains { $0 < .space || $0 == .quote || $0 == .comma || $0 == .semicolon }
      || text.unicodeScalars.first?.isWhitespace == true
      || text.unicodeScalars.last?.isWhitespace == true
  }
}
