import LiftboardCore
import LiftboardJSON

/// Turns the `#label`, `@person` and `due:` terms of a ``Filter`` into tests of a card.
struct TermResolver {
  typealias Test = (Item) -> Bool

  private enum DueWord: String, CaseIterable {
    case overdue, today, week, any, none
  }

  static let prefixes = ["#", "@", "due:"]

  let board: Board
  let me: ItemID?
  let now: LocalTime

  /// Nil if the term names nothing. It is then searched for as text, so `@x` finds “Mail a@x.org”.
  func test(for term: String) -> Test? {
    guard let prefix = Self.prefixes.first(where: term.hasPrefix) else { return nil }
    let rest = String(term.dropFirst(prefix.count))
    return switch prefix {
    case "#": labelOrNumber(rest)
    case "@": membership(rest, under: .people, in: "assignees")
    default: due(rest)
    }
  }

  /// Nil unless the whole term, or one of its alternatives, names something.
  func test(for term: Term) -> Test? {
    if let test = test(for: term.whole) { return test }
    guard term.parts.count > 1, let alternatives = term.alternatives(prefixes: Self.prefixes) else {
      return nil
    }
    let resolved = alternatives.map { test(for: $0) }
    guard resolved.contains(where: { $0 != nil }) else { return nil }
    let tests = zip(alternatives, resolved).map { $1 ?? mention(of: $0) }
    return { card in tests.contains { $0(card) } }
  }

  func mention(of text: String) -> Test {
    { [board, run = Array(text.utf8)] in board.searchableText(of: $0).contains(run: run) }
  }

  /// The children of a root that have the name. A whole name wins over a part of one.
  func items(named name: String, under root: ItemID) -> [ItemID] {
    let all = board.children(of: root).map { (id: $0, name: board[$0]?.shownTitle.folded ?? "") }
    let isMe = root == .people && name == "me" && me != nil
    let exact = all.filter { isMe ? $0.id == me : $0.name == name }
    return (exact.isEmpty ? all.filter { $0.name.mentions(name) } : exact).map(\.id)
  }

  /// `#42` is the card with that number, besides whatever it matches as a label or as text.
  private func labelOrNumber(_ name: String) -> Test? {
    let label = membership(name, under: .labels, in: "labels")
    guard let number = "#\(name)".cardNumber else { return label }
    let other = label ?? mention(of: "#\(name)")
    return { $0.number == number || other($0) }
  }

  private func membership(_ name: String, under root: ItemID, in field: String) -> Test? {
    let wanted = Set(items(named: name, under: root).map(\.rawValue))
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
