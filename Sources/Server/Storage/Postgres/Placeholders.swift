/// Writes a statement's `?` and `?1` as PostgreSQL does, and remembers the result.
struct Placeholders {
  private var known: [UnsafePointer<UInt8>: String] = [:]

  /// As in SQLite, a bare `?` has the number after the highest so far.
  mutating func numbered(in sql: StaticString) -> String {
    if let text = known[sql.utf8Start] { return text }
    var (text, rest, highest, isQuoted) = ("", sql.description[...], 0, false)
    while let character = rest.popFirst() {
      if character == "'" { isQuoted.toggle() }
      guard character == "?", !isQuoted else {
        text.append(character)
        continue
      }
      let digits = rest.prefix(while: \.isNumber)
      rest.removeFirst(digits.count)
      let number = Int(digits) ?? highest + 1
      highest = max(highest, number)
      text += "$\(number)"
    }
    known[sql.utf8Start] = text
    return text
  }
}
