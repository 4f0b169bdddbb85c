import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let new = client(
    "new", "[SERVER] TITLE", summary: "Make a board, print its links and remember it.",
    options: [
      Option("template", "NAME", help: "Begin as a kanban, sprint or retrospective board."),
      Option("list", "TITLE", help: "Begin with this list. May be repeated."), .shownName,
    ],
    examples: [
      "liftboard new 'https://example.org/#ADMINKEY' Launch --list 'To do' --list Done",
      "LIFTBOARD_ADMIN_KEY=… liftboard new https://example.org Launch",
      "liftboard new https://example.org Launch      # after liftboard login",
    ]
  ) { invocation in
    let maker = try invocation.takeMaker(leaving: 1...1)
    let template = try invocation.choice(
      "template", among: [BoardTemplate.kanban, .sprint, .retrospective])
    let board = try await maker.makeBoard(titled: invocation.operands[0], from: template)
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
    summary: "List your boards on a server, all for its admin, or else those remembered.",
    options: [Option("remembered", help: "List the remembered links, without their keys.")],
    examples: ["liftboard boards 'https://example.org/#ADMINKEY'", "liftboard boards --remembered"]
  ) { invocation in
    let hasServer = !invocation.operands.isEmpty || Invocation.adminLinkInEnvironment != nil
    guard hasServer, !invocation.arguments.has("remembered") else {
      return try invocation.listRemembered()
    }
    let boards = try await invocation.takeMaker(leaving: 0...0).boards()
    try invocation.output.print(
      json: JSONWriter.object { $0.member("boards", boards.map(\.json)) },
      lines: Output.table(boards.map(\.row)))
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
  /// An account has its role and the board's address, where the admin has keys.
  private var membership: (key: Role, value: BoardLink)? { links.first { $0.value.isForAccount } }

  fileprivate var row: [String] {
    [title.fitted(to: 40)]
      + (membership.map { [$0.rawValue, $1.url] } ?? [links[.owner]?.url ?? ""])
  }

  fileprivate var json: JSONObject {
    if let (role, link) = membership {
      return [
        "id": .string(id), "title": .string(title), "role": .string(role.rawValue),
        "address": .string(link.url),
      ]
    }
    return [
      "id": .string(id), "title": .string(title), "keys": links.json(\.key),
      "links": links.json(\.url),
    ]
  }
}
