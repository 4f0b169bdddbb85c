/// A cell that says yes or no.
struct BooleanCell {
  let isSet: Bool

  init?(_ cell: String) {
    let keyword = cell.keyword
    if Self.yes.contains(keyword) || cell == "100%"
      || cell.unicodeScalars.first.map(Self.ticks.contains) == true
    {
      isSet = true
    } else if Self.no.contains(keyword) || (keyword.isEmpty && cell.utf8.count < 8) {
      isSet = false
    } else {
      return nil
    }
  }

  private static let ticks = "✓✔✅☑☒".unicodeScalars

  /// Excel writes TRUE and FALSE in its own language.
  private static let yes: Set = [
    "true", "yes", "y", "x", "1", "done", "complete", "completed", "checked", "archived", "closed",
    "wahr",
    "ja", "vrai", "oui", "verdadero", "sí", "si", "verdadeiro", "sim", "vero", "waar", "истина",
    "да", "是", "はい",
  ]
  private static let no: Set = [
    "false", "no", "n", "0", "open", "notdone", "incomplete", "unchecked", "falsch", "nein", "faux",
    "non", "falso", "não", "onwaar", "nee", "ложь", "нет", "否", "いいえ",
  ]
}
