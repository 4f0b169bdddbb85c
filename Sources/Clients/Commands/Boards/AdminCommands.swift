import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let new = client(
    "new", "[SERVER] TITLE", summary: "Make a board, print its links and remember it.",
    options: [Option("list", "TITLE", help: "Begin with this list. May be repeated."), .shownName],
    examples: [
      "liftboard new 'https://example.org/#ADMINKEY' Launch --list 'To do' --list Done",
      "LIFTBOARD_ADMIN_KEY=… liftboard new https://example.org Launch",
    ]
  ) { invocation in
    let admin = try invocation.takeAdmin(leaving: 1...1)
    let board = try await admin.makeBoard(titled: invocation.operands[0])
    try invocation.announce(board)

    let lists = invocation.arguments.all("list").map { DropItem.list($0) }
    guard !lists.isEmpty, let link = board.links[.owner] else { return }
    let client = try await BoardClient.connect(
      to: link, as: invocation.name(on: link), options: invocation.options())
    _ = try await client.drop(lists, at: Destination(in: .board)).result
    await client.close()
  }

  static let boards = client(
    "boards", "[SERVER]",
    summary: "List a server's boards with their owner links, or else those remembered.",
    options: [Option("remembered", help: "List the remembered links, without their keys.")],
    examples: ["liftboard boards 'https://example.org/#ADMINKEY'", "liftboard boards --remembered"]
  ) { invocation in
    let hasServer = !invocation.operands.isEmpty || Invocation.adminLinkInEnvironment != nil
    guard hasServer, !invocation.arguments.has("remembered") else {
      return try invocation.listRemembered()
    }
    let boards = try await invocation.takeAdmin(leaving: 0...0).boards()
    try invocation.output.print(
      json: JSONWriter.object { $0.member("boards", boards.map(\.json)) },
      lines: Output.table(boards.map { [$0.title.fitted(to: 40), $0.links[.owner]?.url ?? ""] }))
  }
}

extension Invocation {
  /// Remembers a board that has just been made, and prints its links.
  func announce(_ board: BoardListing, report: ImportSummary? = nil, lines: [String] = [])
    throws(Failure)
  {
    var json = board.json
    json["report"] = report?.json
    var advice = ""
    do {
      let name = store.freeName(like: board.title)
      try store.remember(board.links[.owner]?.url ?? "", as: name)
      (json["name"], advice) = (.string(name), "Remembered. Open it with: liftboard tui \(name)")
    } catch {
      // The board is made, so its links must be printed whatever else fails.
      Console.error.line(error.message.harmless)
    }
    try output.print(json: json.encoded(), lines: lines + board.links.table)
    if !advice.isEmpty { output.confirm(advice) }
  }

  fileprivate func listRemembered() throws(Failure) {
    let rows = store.names.map { [$0, String((store.url(for: $0) ?? "").prefix { $0 != "#" })] }
    let entries: [JSON] = rows.map { ["name": .string($0[0]), "address": .string($0[1])] }
    try output.print(
      json: JSONWriter.object { $0.member("boards", entries) }, lines: Output.table(rows))
    if rows.isEmpty { output.confirm("No link is remembered yet. See `new` and `remember`.") }
  }
}

extension BoardListing {
  fileprivate var json: JSONObject {
    [
      "id": .string(id), "title": .string(title), "keys": links.json(\.key),
      "links": links.json(\.url),
    ]
  }
}
