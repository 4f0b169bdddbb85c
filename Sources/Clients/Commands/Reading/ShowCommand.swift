import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Command {
  static let show = client(
    "show", "[BOARD] [ITEM]", summary: "Print the board, a list or a card.",
    options: [
      Option("filter", "TERMS", help: "Only cards with these words, #label, @person or due:week."),
      Option("archive", help: "Print the archive instead."),
    ],
    examples: [
      "liftboard show launch", "liftboard show launch 'Write the copy'",
      "liftboard show launch --filter '@me due:overdue'", "liftboard show launch --json | jq .seq",
    ]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...1)
    var board = try await api.snapshot()
    let isArchive = invocation.arguments.has("archive")
    let item = try invocation.operands.first.map {
      try isArchive ? board.find($0, in: .archived) : board.find($0, in: .onBoard, .archived)
    }
    let subject = item ?? (isArchive ? .archive : .board)
    let filter = Filter(invocation.arguments["filter"] ?? "")
    if !filter.isEmpty {
      let me = invocation.person(on: board, at: api.link)
      board.prune(under: subject, keeping: filter.matcher(on: board, me: me, now: .now))
    }
    try invocation.output.print(
      json: item.map(board.json) ?? Snapshot(id: api.link.boardID, board: board).encoded(),
      lines: Listing(board: board, now: .now).lines(of: subject))
  }
}

extension Board {
  /// Takes out the cards that do not match, unless a subcard does.
  fileprivate mutating func prune(under root: ItemID, keeping matches: (Item) -> Bool) {
    for id in subtree(root).dropFirst().reversed() where childCount(of: id) == 0 {
      guard let item = self[id], item.kind != .list, !matches(item) else { continue }
      apply(.remove([id]))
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
