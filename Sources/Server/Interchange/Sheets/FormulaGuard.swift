/// Keeps a spreadsheet from running a card's text as a formula, by an apostrophe in front of it.
/// A text that already has apostrophes there gets one more, so that removing one is always right.
enum FormulaGuard {
  static func guarding(_ text: String) -> String { looksLikeFormula(text) ? "'" + text : text }

  static func unguarding(_ cell: String) -> String {
    cell.utf8.first == UInt8(ascii: "'") && looksLikeFormula(cell)
      ? String(cell.unicodeScalars.dropFirst()) : cell
  }

  private static func looksLikeFormula(_ text: String) -> Bool {
    text.unicodeScalars.first { $0 != "'" && $0 != " " }
      .map("=+-@\t\r\n＝＋－＠".unicodeScalars.contains) ?? false
  }
}
