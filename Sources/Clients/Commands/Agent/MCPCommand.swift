import LiftboardArguments
import LiftboardClient
import LiftboardJSON
import LiftboardProtocol
import LiftboardSystem

extension Command {
  static let mcp = client(
    "mcp", "[BOARD]", summary: "Let an assistant work on a board, over the Model Context Protocol.",
    options: [
      .shownName,
      Option("pace", "SECONDS", help: "How long people see it aim a card before it drops it (1)."),
    ],
    examples: ["liftboard mcp launch --name Assistant"]
  ) { invocation in
    let link = try invocation.takeLink(leaving: 0...0)
    let pace = try invocation.arguments.number("pace", in: 0...60.0) ?? 1
    var options = try invocation.options(patience: nil)
    options.attention = Attention(lists: [])
    let client = try await BoardClient.connect(
      to: link, as: invocation.arguments["name"] ?? "Assistant",
      options: options)
    let agent = Agent(client: client, pace: .seconds(pace)) { [invocation] in
      invocation.person(on: $0, at: link)
    }
    let (server, output) = (MCPServer(agent: agent), Output(isJSON: true))
    while let line = await offload({ readLine() }) {
      guard let answer = await server.answer(to: line) else { continue }
      try output.print(json: answer.encoded(), lines: [])
    }
    await client.close()
  }
}
