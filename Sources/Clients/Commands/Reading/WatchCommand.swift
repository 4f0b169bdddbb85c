import LiftboardArguments
import LiftboardClient

extension Command {
  static let watch = client(
    "watch", "[BOARD]", summary: "Print events and drags as they happen, a line each.",
    options: [.shownName, Option("no-drags", help: "Print only events.")],
    examples: ["liftboard watch launch", "liftboard watch launch --json --no-drags | jq .changes"]
  ) { invocation in
    let link = try invocation.takeLink(leaving: 0...0)
    let client = try await BoardClient.connect(
      to: link, as: invocation.name(on: link), options: invocation.options(patience: nil))
    var formatter = WatchFormatter(showsDrags: !invocation.arguments.has("no-drags"))
    for try await update in client.updates() {
      for line in formatter.lines(for: update) {
        try invocation.output.print(json: line.json, lines: [line.text])
      }
    }
  }
}
