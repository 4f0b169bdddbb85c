import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Command {
  static let labels = roster(.labels, "labels", example: "urgent")
  static let people = roster(.people, "people", example: "Ana")

  static let me = client(
    "me", "[BOARD] [PERSON]", summary: "Print or say which of the board's people you are.",
    options: [.shownName],
    examples: ["liftboard me launch Ana", "liftboard show launch --filter @me"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...1)
    let board = try await api.snapshot()
    let named = try invocation.operands.first.map { try board.find($0, in: .member(of: .people)) }
    let own = invocation.person(on: board, at: api.link)
    if let login = invocation.login, own == nil || named ?? own != own {
      let hint = own == nil ? " You join this board's people when you assign yourself." : ""
      throw Failure(.wrongUsage, "You are signed in as @\(login.handle.harmless).\(hint)")
    }
    guard let person = named ?? own else { throw Failure.nobody }
    if named != nil, invocation.login == nil {
      try invocation.store.remember(
        person: person, name: board[person]?.shownTitle ?? "", on: api.link)
    }
    try invocation.output.print(
      json: board.json(ofMember: person).encoded(), lines: [board[person]?.shownTitle ?? ""])
  }

  private static func roster(_ roster: Roster, _ name: String, example: String) -> Command {
    let noun = roster.kind.rawValue
    return client(
      name, "[BOARD]", summary: "Print the board's \(name), or add or remove some.",
      options: [
        Option("add", "NAME", help: "Add a \(noun), unless there is one of that name."), .color,
        Option("remove", "NAME", help: "Put a \(noun) in the archive."), .shownName,
      ],
      examples: [
        "liftboard \(name) launch", "liftboard \(name) launch --add \(example) --color red",
        "liftboard edit launch \(example) --color blue",
      ]
    ) { invocation in
      guard !invocation.arguments.has("add"), !invocation.arguments.has("remove") else {
        return try await invocation.editBoard(leaving: 0...0) { try await $0.change(roster) }
      }
      let board = try await invocation.takeAPI(leaving: 0...0).snapshot()
      let members = board.children(of: roster.root)
      try invocation.output.print(
        json: JSONWriter.object { $0.member(name, members.map(board.json(ofMember:))) },
        lines: Output.table(
          members.map { [board[$0]?.shownTitle ?? "", board[$0]?.color ?? "", "[\($0)]"] }))
    }
  }
}

extension EditSession {
  /// The labels or the people with these names, where a person may be `me`.
  func members(of roster: Roster, named names: [String]) throws(Failure) -> [ItemID] {
    let board = board
    return try names.map { name throws(Failure) in
      guard roster == .people, name == "me" else {
        return try board.find(name, in: .member(of: roster))
      }
      guard let me = invocation.person(on: board, at: client.api.link) else { throw .nobody }
      return me
    }
  }

  fileprivate func change(_ roster: Roster) async throws {
    let leaving = try members(of: roster, named: arguments.all("remove"))
    let color = try arguments["color"].map(Palette.checked)
    var receipts = leaving.isEmpty ? [] : [client.move(leaving, to: Destination(in: .archive))]
    for name in arguments.all("add") where board.matches(of: name, in: .member(of: roster)).isEmpty
    {
      let color = color ?? Palette.name(after: board.childCount(of: roster.root))
      let member = DropItem.new(roster.kind, titled: name, fields: ["color": .string(color)])
      receipts.append(client.drop([member], at: Destination(in: roster.root)))
    }
    try await report(receipts, saying: "Changed \(board.name(of: roster.root)).")
  }
}

extension Invocation {
  /// The account's own person. For a guest, the one remembered, or else the only one with this user's name.
  package func person(on board: Board, at link: BoardLink) -> ItemID? {
    if let login { return login.person(on: board) }
    if let id = store.person(on: link)?.id, board.parent(of: id) == .people { return id }
    let namesakes = board.matches(of: name(on: link), in: .member(of: .people))
    return namesakes.count == 1 ? namesakes[0] : nil
  }
}

extension Board {
  fileprivate func json(ofMember id: ItemID) -> JSON {
    [
      "id": .string(id.rawValue), "title": .string(self[id]?.title ?? ""),
      "color": self[id]?.fields["color"] ?? .null,
    ]
  }
}

extension Failure {
  fileprivate static let nobody = Failure(
    .wrongUsage, "Say who you are on this board first: liftboard me BOARD PERSON.")
}

extension Option {
  static let color = Option(
    "color", "COLOR", help: "One of \(Palette.names.joined(separator: ", ")).")
}

extension Palette {
  static func checked(_ color: String) throws(Failure) -> String {
    guard index(of: color) == nil else { return color }
    throw Failure(
      .wrongUsage, "There is no colour “\(color.harmless)”. \(color.suggestion(among: names))")
  }
}
