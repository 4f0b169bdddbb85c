/// One word of a ``Filter`` or a ``Query``, without case, accents or quotes.
struct Term: Equatable {
  private static let blank = Term()

  /// Split at each `|` that is not in quotes.
  var parts = [""]
  /// Whether it began with a quotation mark, which makes it text in a ``Query``.
  var isQuoted = false

  var whole: String { parts.joined(separator: "|") }

  static func all(in text: String) -> [Term] {
    var (terms, isInQuotes) = ([blank], false)
    for character in text.folded {
      var term = terms.removeLast()
      switch character {
      case "\"":
        isInQuotes.toggle()
        if term.parts == blank.parts { term.isQuoted = true }
      case "|" where !isInQuotes: term.parts.append("")
      case _ where character.isWhitespace && !isInQuotes: terms.append(exchange(&term, with: blank))
      default: term.parts[term.parts.count - 1].append(character)
      }
      terms.append(term)
    }
    return terms.filter { $0.parts != blank.parts }
  }

  /// The parts of `#bug|idea|@ana`, where one with no prefix takes that of the part before it. Nil
  /// unless the first has one of the prefixes.
  func alternatives(prefixes: [String]) -> [String]? {
    guard var prefix = prefixes.first(where: parts[0].hasPrefix) else { return nil }
    return parts.filter { !$0.isEmpty }.map { part in
      let own = prefixes.first(where: part.hasPrefix)
      prefix = own ?? prefix
      return own == nil ? prefix + part : part
    }
  }
}
