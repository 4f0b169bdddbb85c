import LiftboardCore

/// A ``Filter`` for scripts. It also has `list:`, `is:done` and `-` for "not", which a filter reads
/// as text, and a term that names nothing is an error, so that a slip cannot pass for "no cards".
package struct Query {
  package struct Mistake: Error, Equatable {
    package let message: String
  }

  private typealias Test = (ItemID, Item) -> Bool

  private static let prefixes = TermResolver.prefixes + ["list:", "is:", "done:"]
  private static let doneTerms = [
    "is:done": true, "done:yes": true, "done:true": true,
    "is:open": false, "done:no": false, "done:false": false,
  ]

  private let resolver: TermResolver
  private var tests: [Test] = []

  package init(_ text: String, on board: Board, me: ItemID?, now: LocalTime) throws(Mistake) {
    resolver = TermResolver(board: board, me: me, now: now)
    for var term in Term.all(in: text) {
      let isNegated = !term.isQuoted && term.parts[0].hasPrefix("-") && term.parts[0] != "-"
      if isNegated { term.parts[0].removeFirst() }
      let options = try anyOf(term)
      tests.append { id, card in options.contains { $0(id, card) } != isNegated }
    }
  }

  package func matches(_ id: ItemID) -> Bool {
    resolver.board[id].map { card in tests.allSatisfy { $0(id, card) } } ?? false
  }

  private func anyOf(_ term: Term) throws(Mistake) -> [Test] {
    guard !term.isQuoted, let alternatives = term.alternatives(prefixes: Self.prefixes) else {
      return [Self.ignoringPlace(resolver.mention(of: term.whole))]
    }
    // A name may have a `|` in it.
    if let test = test(for: term.whole) { return [test] }
    return try alternatives.map { alternative throws(Mistake) in
      guard let test = test(for: alternative) else { throw Mistake(in: alternative) }
      return test
    }
  }

  private func test(for term: String) -> Test? {
    if let isDone = Self.doneTerms[term] { return { $1.isDone == isDone } }
    guard term.hasPrefix("list:") else { return resolver.test(for: term).map(Self.ignoringPlace) }
    let lists = Set(resolver.items(named: String(term.dropFirst("list:".count)), under: .board))
    guard !lists.isEmpty else { return nil }
    return { [board = resolver.board] id, _ in
      board.ancestors(of: id).contains(where: lists.contains)
    }
  }

  private static func ignoringPlace(_ test: @escaping TermResolver.Test) -> Test { { test($1) } }
}

extension Query.Mistake {
  fileprivate init(in term: String) {
    let cause =
      switch term.prefix(while: { $0 != ":" }) {
      case "due": "is no date. Try due:overdue, today, week, any, none, friday or 2027-03-01"
      case "list": "names no list"
      case "is", "done": "is neither is:done nor is:open"
      default: term.hasPrefix("#") ? "names no label" : "names no person"
      }
    self.init(message: "“\(term)” \(cause).")
  }
}

extension Filter {
  /// Throws for a `due:` term that is no date, and that no card has as text either.
  package func checkDates(on board: Board, now: LocalTime) throws(Query.Mistake) {
    let resolver = TermResolver(board: board, me: nil, now: now)
    for part in terms.flatMap({ $0.alternatives(prefixes: TermResolver.prefixes) ?? [] })
    where part.hasPrefix("due:") && resolver.test(for: part) == nil {
      let isMentioned = resolver.mention(of: part)
      guard board.ids.contains(where: { board[$0].map(isMentioned) == true }) else {
        throw Query.Mistake(in: part)
      }
    }
  }
}
