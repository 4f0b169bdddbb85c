import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Command {
  static let show = client(
    "show", "[BOARD] [ITEM]", summary: "Print the board, a list or a card.",
    options: [
      Option("filter", "TERMS", help: "Only cards with these words, #label, @person or due:week."),
      Option(
        "query", "TERMS", help: "As --filter, with list:NAME, is:done, is:open, and - for not."),
      Option("cards", help: "Print a card on each line."),
      Option("archive", help: "Print the archive instead."),
    ],
    examples: [
      "liftboard show launch", "liftboard show launch 'Write the copy'",
      "liftboard show launch --filter '@me due:overdue'", "liftboard show launch --json | jq .seq",
      "liftboard show launch --query 'is:open -list:Backlog' --cards --json",
    ]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...1, items: 1)
    var board = try await api.snapshot()
    let isArchive = invocation.arguments.has("archive")
    let item = try invocation.operands.first.map {
      try isArchive ? board.find($0, in: .archived) : board.find($0, in: .onBoard, .archived)
    }
    if let item, !isArchive { invocation.output.noteIfArchived(item, on: board) }
    let subject = item ?? (isArchive ? .archive : .board)
    let matches = try invocation.matcher(on: board, at: api.link)
    guard !invocation.arguments.has("cards") else {
      let cards = board.cards(under: subject).filter { matches?($0) ?? true }
      return try invocation.output.print(cards: cards, of: board)
    }
    if let matches {
      // The snapshot has both roots, whichever is listed.
      for root in item.map({ [$0] }) ?? [.board, .archive] {
        board.prune(under: root, keeping: matches)
      }
    }
    try invocation.output.print(
      json: item.map(board.json) ?? Snapshot(id: api.link.boardID, board: board).encoded(),
      lines: Listing(board: board, now: .now).lines(of: subject))
  }
}

extension Invocation {
  /// The test that `--filter` and `--query` make together, or nil if there is neither.
  fileprivate func matcher(on board: Board, at link: BoardLink) throws(Failure) -> (
    (ItemID) -> Bool
  )? {
    let filter = Filter(arguments["filter"] ?? "")
    guard !filter.isEmpty || arguments.has("query") else { return nil }
    let (me, now) = (person(on: board, at: link), LocalTime.now)
    do {
      try filter.checkDates(on: board, now: now)
      let query = try Query(
        arguments.all("query").joined(separator: " "), on: board, me: me, now: now)
      let passes = filter.matcher(on: board, me: me, now: now)
      return { query.matches($0) && board[$0].map(passes) == true }
    } catch {
      throw Failure(.wrongUsage, error.message.harmless)
    }
  }
}

extension Output {
  fileprivate func print(cards: [ItemID], of board: Board) throws(Failure) {
    guard isJSON else {
      return try print(json: [], lines: Listing(board: board, now: .now).table(of: cards))
    }
    for card in cards { try print(json: board.record(of: card).encoded(), lines: []) }
  }
}

extension Board {
  /// Takes out the cards that do not match, unless a subcard does.
  fileprivate mutating func prune(under root: ItemID, keeping matches: (ItemID) -> Bool) {
    for id in subtree(root).dropFirst().reversed() where childCount(of: id) == 0 {
      if self[id]?.kind != .list, !matches(id) { apply(.remove([id])) }
    }
  }

  /// An item's fields, with its id, its place and all under it.
  fileprivate func json(of id: ItemID) -> [UInt8] {
    JSONWriter.object { writer in
      writer.member("id", id)
      writer.member("in", parent(of: id))
      writer.member("fields", self[id]?.fields)
      writer.name("children")
      writer.array { for child in children(of: id) { $0.raw(json(of: child)) } }
    }
  }
}
