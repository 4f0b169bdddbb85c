import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let links = client(
    "links", "[BOARD]", summary: "Print a board's links, or replace one. For its owner.",
    options: [
      Option("replace", "ROLE", help: "Make a new owner, editor or viewer link, and end the old.")
    ],
    examples: ["liftboard links launch", "liftboard links launch --replace viewer"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...0)
    let role = try invocation.choice("replace", among: Role.all)
    guard try await api.hasLinks() else {
      throw Failure(
        .refused, "This board's links are off. Its members open \(api.link), where Share is.")
    }
    let old = try await api.links()
    var links = old
    if let role { links = [role: try await api.replaceLink(of: role)] }
    try invocation.output.print(
      json: JSONWriter.object { $0.member("links", links.json(\.url)) }, lines: links.table)
    if let role, let old = old[role], let new = links[role] {
      try invocation.store.replace(old, with: new)
    }
  }

  static let deleteBoard = client(
    "delete-board", "[BOARD]", summary: "Delete a board for good. For its owner.",
    options: [Option("yes", help: "Really do it.")],
    examples: ["liftboard delete-board launch --yes"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...0)
    let title = try await api.snapshot().title.fitted(to: 40)
    guard invocation.arguments.has("yes") else {
      throw Failure(
        .wrongUsage, "This deletes “\(title)” for everyone, with no way back. Add --yes.")
    }
    try await api.deleteBoard()
    invocation.store.forgetBoard(api.link)
    try invocation.output.print(
      json: JSONWriter.object { $0.member("deleted", api.link.boardID) }, lines: [])
    invocation.output.confirm("Deleted “\(title)”.")
  }
}

extension [Role: BoardLink] {
  var table: [String] {
    Output.table(Role.all.compactMap { role in self[role].map { [role.rawValue, $0.url] } })
  }

  func json(_ part: (BoardLink) -> String) -> JSON {
    .object(
      JSONObject(
        members: Role.all.compactMap { role in self[role].map { (role.rawValue, .string(part($0))) }
        }))
  }
}
