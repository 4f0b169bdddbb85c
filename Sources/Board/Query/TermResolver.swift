import LiftboardCore
import LiftboardJSON

/// Turns the `#label`, `@person` and `due:` terms of a ``Filter`` into tests of a card.
struct TermResolver {
  typealias Test = (Item) -> Bool

  private enum DueWord: String, CaseIterable {
    case overdue, today, week, any, none
  }

  private static let prefixes = ["#", "@", "due:"]

  let board: Board
  let me: ItemID?
  let now: LocalTime

  /// Nil if the term names nothing. It is then searched for as text, so `#123` finds “Fix #123”.
  func test(for term: String) -> Test? {
    guard let prefix = Self.prefixes.first(where: term.hasPrefix) else { return nil }
    let rest = String(term.dropFirst(prefix.count))
    return switch prefix {
    case "#": membership(rest, under: .labels, in: "labels")
    case "@": membership(rest, under: .people, in: "assignees")
    default: due(rest)
    }
  }

  /// The test for `#bug|idea|@ana`, where a part with no prefix takes that of the part before it.
  /// Nil unless the first part has a prefix and some part names something.
  func test(forAnyOf parts: [String]) -> Test? {
    guard parts.count > 1, var prefix = Self.prefixes.first(where: parts[0].hasPrefix) else {
      return nil
    }
    let terms = parts.filter { !$0.isEmpty }.map { part in
      let own = Self.prefixes.first(where: part.hasPrefix)
      prefix = own ?? prefix
      return own == nil ? prefix + part : part
    }
    let resolved = terms.map(test(for:))
    guard resolved.contains(where: { $0 != nil }) else { return nil }
    let tests = zip(terms, resolved).map { [board] term, test -> Test in
      test ?? { board.searchableText(of: $0).contains(run: Array(term.utf8)) }
    }
    return { card in tests.contains { $0(card) } }
  }

  /// A whole name wins over a part of one.
  private func membership(_ name: String, under root: ItemID, in field: String) -> Test? {
    let all = board.children(of: root).map { (id: $0, name: board[$0]?.shownTitle.folded ?? "") }
    let isMe = root == .people && name == "me" && me != nil
    let exact = all.filter { isMe ? $0.id == me : $0.name == name }
    let found = exact.isEmpty ? all.filter { $0.name.mentions(name) } : exact
    let wanted = Set(found.map(\.id.rawValue))
    return wanted.isEmpty ? nil : { $0.strings(field)?.contains(where: wanted.contains) == true }
  }

  private func due(_ word: String) -> Test? {
    func within(_ days: ClosedRange<CalendarDay>) -> Test {
      { card in Due(of: card).map { days.contains($0.day) } ?? false }
    }
    switch word.isEmpty ? .any : DueWord.allCases.first(where: { $0.rawValue.hasPrefix(word) }) {
    case .overdue?: return { [now] in $0.isOverdue(at: now) }
    case .today?: return within(now.day...now.day)
    case .week?: return within(now.day...now.day.adding(days: 7))
    case .any?: return { $0.fields["due"]?.string != nil }
    case .none?: return { $0.fields["due"]?.string == nil }
    case nil: return Due(typed: word, now: now).map { within($0.day...$0.day) }
    }
  }
}
