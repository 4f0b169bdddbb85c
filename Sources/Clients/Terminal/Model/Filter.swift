import LiftboardClient
import LiftboardCore

/// Which cards to show: those that meet every term, blind to case and accents.
///
/// A term is a word of the card's text, `#label`, `@person`, `@me`, or `due:` and a ``Deadline``.
/// Double quotes keep words together.
package struct Filter: Equatable {
  private enum Deadline: String, CaseIterable {
    case overdue, today, week, any, none
  }

  package let text: String
  private let terms: [String]

  package init(_ text: String = "") {
    self.text = text
    var isQuoted = false
    terms = text.folded.split { character in
      if character == "\"" { isQuoted.toggle() }
      return character.isWhitespace && !isQuoted
    }.map { $0.filter { $0 != "\"" } }.filter { !$0.isEmpty }
  }

  package var isEmpty: Bool { terms.isEmpty }

  /// The test of a card. Names are looked up here, once for all cards.
  package func matcher(on board: Board, me: ItemID?, now: LocalTime) -> (Item) -> Bool {
    var words: [[UInt8]] = []
    var tests: [(Item) -> Bool] = []
    for term in terms {
      if let test = Self.membership(term, on: board, me: me) ?? Self.deadline(term, now: now) {
        tests.append(test)
      } else {
        words.append(Array(term.utf8))
      }
    }
    return { card in
      guard tests.allSatisfy({ $0(card) }) else { return false }
      guard !words.isEmpty else { return true }
      let text = Self.text(of: card, on: board).foldedBytes
      return words.allSatisfy(text.contains(run:))
    }
  }

  private static func text(of card: Item, on board: Board) -> String {
    let names = Roster.allCases.flatMap { board.members(of: $0, on: card) }.map(\.title)
    let rest = card.customFields.map(\.value) + card.files.map(\.name) + names
    return ([card.title, card.markdown, card.url ?? ""] + rest).joined(separator: "\n")
  }

  /// Nil if the term names nobody, so that `#123` is looked for in the text.
  private static func membership(_ term: String, on board: Board, me: ItemID?) -> ((Item) -> Bool)?
  {
    guard term.first == "#" || term.first == "@" else { return nil }
    let (roster, name): (Roster, String) = (
      term.first == "#" ? .labels : .people, String(term.dropFirst())
    )
    let all = board.children(of: roster.root).map {
      (id: $0, name: board[$0]?.shownTitle.folded ?? "")
    }
    let exact =
      term == "@me" && me != nil ? all.filter { $0.id == me } : all.filter { $0.name == name }
    let wanted = Set((exact.isEmpty ? all.filter { $0.name.mentions(name) } : exact).map(\.id))
    return wanted.isEmpty ? nil : { $0.members(of: roster).contains(where: wanted.contains) }
  }

  private static func deadline(_ term: String, now: LocalTime) -> ((Item) -> Bool)? {
    guard term.hasPrefix("due:") else { return nil }
    func within(_ days: ClosedRange<String>) -> (Item) -> Bool {
      { card in Due(of: card).map { days.contains($0.day) } ?? false }
    }
    let word = term.dropFirst("due:".count)
    let deadline = word.isEmpty ? .any : Deadline.allCases.first { $0.rawValue.hasPrefix(word) }
    switch deadline {
    case .overdue?: return { $0.isOverdue(at: now) }
    case .today?: return within(now.day...now.day)
    case .week?: return within(now.day...now.day(after: 7))
    case .any?: return { $0.due != nil }
    case .none?: return { $0.due == nil }
    case nil: return Due(typed: String(word), now: now).map { within($0.day...$0.day) }
    }
  }
}
