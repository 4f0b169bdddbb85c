import LiftboardCore

/// Several labels or people in a cell that a person or another tool wrote. It is more forgiving than
/// ``NameList``, which must give back exactly what Liftboard exported.
struct NameCell {
  private static let nobody: Set = [
    "", "none", "null", "unassigned", "notassigned", "nobody", "noone",
    "noassignee", "tbd", "nolabel", "nolabels", "notags", "undefined", "sinasignar", "ninguno",
    "nadie", "nãoatribuído", "nenhum", "ninguém", "nonassigné", "nonattribué", "aucun", "personne",
    "nichtzugewiesen", "keiner", "keine", "niemand", "nonassegnato", "nessuno", "nieprzypisane",
    "неназначен", "неназначено", "нет", "нетисполнителя", "未割り当て", "未設定", "なし", "未分配", "无", "없음",
  ]

  private let text: String
  /// Whether semicolons, bars or line ends separate its names.
  let hasStrongSeparator: Bool

  init(_ cell: String) {
    var bytes = Array(cell.trimmed.utf8)
    // A list as a program prints it: [a, b], ['a', 'b'] or ["a", "b"].
    if bytes.first == UInt8(ascii: "["), bytes.firstIndex(of: UInt8(ascii: "]")) == bytes.count - 1
    {
      bytes = Array(bytes.dropFirst().dropLast())
    }
    text = String(utf8: bytes.map { $0 == UInt8(ascii: "|") ? .semicolon : $0 })
    hasStrongSeparator = text.utf8.contains { $0 == .semicolon || $0.isLineEnd }
  }

  /// - Parameter splitsAtCommas: false if names are written “Doe, Jo”.
  func names(splitsAtCommas: Bool = true) -> [String] {
    NameList.names(in: text, splitsAtCommas: splitsAtCommas)
      .map { Self.unquoted(Self.withoutPageLink($0)) }.filter { !Self.isNobody($0) }
  }

  static func isNobody(_ name: String) -> Bool {
    // Nan and Na are names.
    if ["NaN", "N/A", "n/a"].contains(name) { return true }
    let keyword = name.keyword
    // A name of signs alone is a dash or a question mark, unless it is an emoji or very long.
    return keyword.isEmpty
      ? name.utf8.count < 4
        && name.unicodeScalars.allSatisfy { $0.isASCII || $0 == "–" || $0 == "—" }
      : nobody.contains(keyword)
  }

  /// Notion writes a related page as its title, and then its address or its file in brackets.
  static func withoutPageLink(_ name: String) -> String {
    guard name.utf8.last == UInt8(ascii: ")"), let opening = name.lastIndex(of: "("),
      name[opening...].hasPrefix("(https://") || name.hasSuffix(".md)") || name.hasSuffix(".csv)")
    else { return name }
    return String(name[..<opening]).trimmed
  }

  private static func unquoted(_ name: String) -> String {
    name.utf8.count > 2 && name.hasPrefix("'") && name.hasSuffix("'")
      ? String(name.dropFirst().dropLast()) : name
  }

  /// Whether a column of people writes them as “Doe, Jo”, by a sample of its cells.
  ///
  /// - Parameter isPlural: whether its heading speaks of several people.
  static func putsSurnamesFirst(in cells: [String], isPlural: Bool) -> Bool {
    var (surnames, givenNames) = (Set<String>(), Set<String>())
    var isSuggested = !isPlural
    for cell in cells.map(NameCell.init) {
      for name in cell.names(splitsAtCommas: false) {
        let parts = NameList.names(in: name)
        let wordCounts = parts.map { $0.split(separator: " ").count }
        if parts.count == 1 {
          // Where one word is a person, two words with a comma are two.
          if wordCounts == [1], !name.contains("@") { return false }
          isSuggested = true
          continue
        }
        guard parts.count == 2, !name.contains("@"), parts[1].first?.isLowercase == false,
          wordCounts.contains(1)
        else { return false }
        surnames.insert(parts[0])
        givenNames.insert(parts[1])
        if cell.hasStrongSeparator { isSuggested = true }
      }
    }
    return isSuggested && !surnames.isEmpty && surnames.isDisjoint(with: givenNames)
  }
}
