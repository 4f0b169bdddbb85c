import LiftboardArguments
import LiftboardClient
import LiftboardDisplay

extension Command {
  static let importBoard = client(
    "import", "[SERVER] FILE",
    summary: "Make a board from Trello's JSON, a CSV, Markdown or an export.",
    options: [Option("dates", "ORDER", help: "Read 03/04/2027 day-first or month-first.")],
    examples: [
      "liftboard import 'https://example.org/#ADMINKEY' trello.json",
      "liftboard import home tasks.csv --dates day-first",
    ]
  ) { invocation in
    // The server is silent while it reads a large file.
    let maker = try invocation.takeMaker(leaving: 1...1, patience: .seconds(600))
    let dates = try invocation.choice("dates", among: DateOrder.allCases)
    let file = try OutgoingFile(path: invocation.operands[0])
    let (board, report) = try await {
      let progress = UploadLine(file)
      defer { progress.finish() }
      return try await maker.importBoard(from: file, dates: dates, progress: progress.show)
    }()
    try invocation.announce(board, report: report, lines: report.lines + [""])
    guard report.hasAmbiguousDates else { return }
    Console.error.line(
      "If month-first is wrong, delete this board and import again with --dates day-first.")
  }

  static let exportBoard = client(
    "export", "[BOARD]", summary: "Write a board as JSON, CSV or Markdown.",
    options: [
      Option(
        "format", "FORMAT", help: "json, csv or markdown. By default as --output ends, or json."),
      .output,
    ],
    examples: [
      "liftboard export launch > launch.json", "liftboard export launch --output launch.csv",
    ]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...0)
    let path = invocation.arguments["output"]?.lowercased() ?? ""
    let implied: BoardAPI.ExportFormat =
      path.hasSuffix(".csv")
      ? .csv : path.hasSuffix(".md") || path.hasSuffix(".markdown") ? .markdown : .json
    let format = try invocation.choice("format", among: BoardAPI.ExportFormat.allCases)
    let export = try await api.exportAvailable(as: format ?? implied)
    try invocation.deliver(export.bytes)
    if let warning = export.warning { throw Failure(.failed, warning.harmless) }
  }
}

extension ImportSummary {
  fileprivate var lines: [String] {
    let tally = counts.filter { $0.count > 0 }.map { "\($0.name): \($0.count)" }
    return ["Imported “\(title)” (\(format))", tally.joined(separator: ", ")] + notes
  }
}
