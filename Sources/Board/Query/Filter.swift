import LiftboardCore

/// A query that picks cards, such as `menu #bug|idea due:week`. A card must meet every term.
///
/// `docs/terminal.md` describes the language. The page has it in `web/model/query.js`, and
/// `Tests/Vectors/filters.json` holds both to the same answers.
package struct Filter: Equatable {
  package let text: String
  /// Each term without case or accents, split at each `|` that is not in quotes.
  private let terms: [[String]]

  package init(_ text: String = "") {
    self.text = text
    var (terms, isQuoted) = ([[""]], false)
    for character in text.folded {
      let last = terms.count - 1
      switch character {
      case "\"": isQuoted.toggle()
      case "|" where !isQuoted: terms[last].append("")
      case _ where character.isWhitespace && !isQuoted: terms.append([""])
      default: terms[last][terms[last].count - 1].append(character)
      }
    }
    self.terms = terms.filter { $0 != [""] }
  }

  package var isEmpty: Bool { terms.isEmpty }

  /// Returns the test for a card. Names are looked up once, here, for all cards.
  package func matcher(on board: Board, me: ItemID?, now: LocalTime) -> (Item) -> Bool {
    let resolver = TermResolver(board: board, me: me, now: now)
    var words: [[UInt8]] = []
    var tests: [(Item) -> Bool] = []
    for parts in terms {
      let whole = parts.joined(separator: "|")
      if let test = resolver.test(for: whole) ?? resolver.test(forAnyOf: parts) {
        tests.append(test)
      } else {
        words.append(Array(whole.utf8))
      }
    }
    return { card in
      guard tests.allSatisfy({ $0(card) }) else { return false }
      return words.isEmpty || words.allSatisfy(board.searchableText(of: card).contains(run:))
    }
  }
}
