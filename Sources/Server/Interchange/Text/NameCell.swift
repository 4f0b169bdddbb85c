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
    "未定", "未指派", "미정",
  ]

  private static let closers = [
    UInt8(ascii: "["): UInt8(ascii: "]"), UInt8(ascii: "{"): UInt8(ascii: "}"),
  ]
  /// Those of Chinese and Japanese.
  private static let wideSeparators: [Unicode.Scalar: Unicode.Scalar] = [
    "、": ";", "；": ";", "，": ",",
  ]

  private let text: String
  /// Whether semicolons, bars or line ends separate its names.
  let hasStrongSeparator: Bool

  init(_ cell: String) {
    var bytes = Array(cell.trimmed.utf8)
    if let names = Self.names(ofObjectsIn: bytes) {
      bytes = Array(names.map(NameList.quoting).joined(separator: ";").utf8)
    } else if let closer = Self.closers[bytes.first ?? 0],
      bytes.firstIndex(of: closer) == bytes.count - 1
    {
      // A list as a program prints it: [a, b], ['a', 'b'], ["a", "b"] or {a,b}.
      bytes = Array(bytes.dropFirst().dropLast())
    } else if let mark = bytes.first, mark.isAny(of: "#@"),
      case let words = bytes.split(separator: .space), words.allSatisfy({ $0.first == mark })
    {
      bytes = Array(words.joined(separator: [.comma]))
    }
    let plain = String(utf8: bytes.map { $0 == UInt8(ascii: "|") ? .semicolon : $0 })
    text =
      bytes.contains { $0 >= 0xE3 }
      ? String(plain.unicodeScalars.map { Self.wideSeparators[$0] ?? $0 }) : plain
    hasStrongSeparator = text.utf8.contains { $0 == .semicolon || $0.isLineEnd }
  }

  /// Whether it is like `Doe, Jo; Roe, Al`, whatever the rest of its column is like.
  var listsSurnamesFirst: Bool {
    hasStrongSeparator && Self.putsSurnamesFirst(in: [text], isPlural: true)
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

  /// As an API gives them: `[{"id": 1, "name": "Kai"}]`. Nil for any other cell.
  private static func names(ofObjectsIn bytes: [UInt8]) -> [String]? {
    guard bytes.starts(with: "[{".utf8), let json = try? JSONView(checking: bytes) else {
      return nil
    }
    let members = ["name", "displayName", "fullName", "title", "username", "login"]
    let names = json.records.asManyAsFit.map { record in
      members.lazy.compactMap { record[$0].string }.first
    }
    return names.contains(nil) ? nil : names.compactMap { $0 }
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
