import LiftboardCore

/// A search that picks cards, such as `menu #bug|idea due:week`. A card must meet every term.
///
/// `docs/terminal.md` describes the language. The page has it in `web/model/query.js`, and
/// `Tests/Vectors/filters.json` holds both to the same answers.
package struct Filter: Equatable {
  package let text: String
  let terms: [Term]

  package init(_ text: String = "") {
    self.text = text
    terms = Term.all(in: text)
  }

  package var isEmpty: Bool { terms.isEmpty }

  /// Returns the test for a card. Names are looked up once, here, for all cards.
  package func matcher(on board: Board, me: ItemID?, now: LocalTime) -> (Item) -> Bool {
    let resolver = TermResolver(board: board, me: me, now: now)
    var words: [[UInt8]] = []
    var tests: [(Item) -> Bool] = []
    for term in terms {
      if let test = resolver.test(for: term) {
        tests.append(test)
      } else {
        words.append(Array(term.whole.utf8))
      }
    }
    return { card in
      guard tests.allSatisfy({ $0(card) }) else { return false }
      return words.isEmpty || words.allSatisfy(board.searchableText(of: card).contains(run:))
    }
  }
}
