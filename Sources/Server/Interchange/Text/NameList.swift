import LiftboardCore

/// Several labels or people in one cell, as in `print, urgent, "Doe, Jo"`.
enum NameList {
  /// Stops one past the most that a card takes, so that the excess is noticed.
  static func names(in text: String, splitsAtCommas: Bool = true) -> [String] {
    var names: [String] = []
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty, names.count <= Limits.setMembers {
      rest = rest.drop(while: \.isWhitespace)
      var name = takeQuoted(from: &rest) ?? []
      let plain = rest.prefix { !isSeparator($0) || ($0 == .comma && !splitsAtCommas) }
      name += plain
      rest = rest[plain.endIndex...].dropFirst()
      if let name = String(utf8: name).trimmed.nonBlank { names.append(name) }
    }
    return names
  }

  /// A name as it is written in a list.
  static func quoting(_ name: String) -> String {
    let needsQuotes = name.utf8.contains { isSeparator($0) || $0 == .quote }
    return needsQuotes ? String(utf8: CSVWriter.quoting(name)) : name
  }

  private static func isSeparator(_ byte: UInt8) -> Bool {
    byte == .comma || byte == .semicolon || byte.isLineEnd
  }

  private static func takeQuoted(from rest: inout ArraySlice<UInt8>) -> [UInt8]? {
    guard rest.first == .quote, let (content, end) = CSVReader.unquoting(rest) else { return nil }
    rest = rest[end...]
    return content
  }
}
