import LiftboardArguments
import LiftboardClient

extension Command {
  static let watch = client(
    "watch", "[BOARD]", summary: "Print events and drags as they happen, a line each.",
    options: [
      .shownName, Option("no-drags", help: "Print only events."),
      Option("since", "SEQ", help: "Begin after the event with this number."),
    ],
    examples: [
      "liftboard watch launch", "liftboard watch launch --json --no-drags | jq .changes",
      "liftboard watch launch --since 120",
    ]
  ) { invocation in
    let link = try invocation.takeLink(leaving: 0...0)
    let since = try invocation.arguments.number("since", in: 0...Int.max)
    let client = try await BoardClient.connect(
      to: link, as: invocation.name(on: link), options: invocation.options(patience: nil))
    let watcher = Watcher(
      client: client, output: invocation.output,
      formatter: WatchFormatter(showsDrags: !invocation.arguments.has("no-drags")))
    try await watcher.run(since: since)
  }
}
