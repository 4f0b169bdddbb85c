import LiftboardArguments
import LiftboardClient
import LiftboardCrypto
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let importBoard = client(
    "import", "[SERVER] FILE",
    summary: "Make a board from a spreadsheet, Markdown or another tool's export.",
    options: [
      Option("dry-run", help: "Show what would be made, and how the file was read."),
      Option("add", help: "Add the cards to a board, which is named in place of the server."),
      Option(
        "column", "COLUMN=USE", help: "Take a column for title, list, due, skip… May be repeated."),
      Option("dates", "ORDER", help: "Read 03/04/27 day-first, month-first or year-first."),
      Option("encoding", "NAME", help: "Read the text as, for example, Windows-1251."),
      Option("sheet", "NAME", help: "Read this sheet of a workbook, or this board of several."),
      Option(
        "layout", "LAYOUT", help: "rows if each row is a card, lists if each column is a list."),
      .shownName,
    ],
    examples: [
      "liftboard import 'https://example.org/#ADMINKEY' trello.json",
      "liftboard import home tasks.csv --dates day-first",
      "liftboard import home plan.xlsx --column Phase=list --dry-run",
      "liftboard import launch more.csv --add",
    ]
  ) { invocation in
    if invocation.arguments.has("add") {
      try await invocation.addCards()
    } else {
      try await invocation.makeBoard()
    }
  }
}

extension Invocation {
  /// The server is silent while it reads a large file.
  private static let patience = Duration.seconds(600)

  fileprivate mutating func makeBoard() async throws {
    let maker = try takeMaker(leaving: 1...1, patience: Self.patience)
    guard !arguments.has("dry-run") else { return try await show(sending(maker.previewImport)) }
    let (board, report) = try await sending(maker.importBoard)
    let heading = "Imported “\(report.title)” (\(report.format))"
    try announce(board, report: report, lines: [heading, report.tally] + report.notes + [""])
    guard report.hasAmbiguousDates else { return }
    Console.error.line(
      "If month-first is wrong, delete this board and import again with --dates day-first.")
  }

  fileprivate mutating func addCards() async throws {
    let api = try BoardAPI(takeLink(leaving: 1...1), options: options(patience: Self.patience))
    guard !arguments.has("dry-run") else { return try await show(sending(api.previewImport)) }
    let (client, op, name) = (Secret.key(), Secret.text(length: 12), name(on: api.link))
    let report = try await sending {
      try await api.importCards(
        from: $0, options: $1, op: op, ofClient: client, as: name, progress: $2)
    }
    store.keep(LastChange(client: client, ops: [op]), on: api.link)
    try output.print(
      json: JSONWriter.object { $0.member("report", report.json) },
      lines: ["Added “\(report.title)” (\(report.format))", report.tally] + report.notes)
  }

  /// Sends the file, and shows how far it has come.
  private func sending<Answer>(
    _ send: (OutgoingFile, ImportOptions, (@Sendable (Int) -> Void)?) async throws -> Answer
  ) async throws -> Answer {
    let (options, file) = (try importOptions(), try OutgoingFile(path: operands[0]))
    let progress = UploadLine(file)
    defer { progress.finish() }
    return try await send(file, options, progress.show)
  }

  private func show(_ preview: JSON) throws {
    let text = PreviewText(preview: preview)
    try output.print(json: preview.encoded(), lines: text.lines)
    if let problem = text.problem { throw Failure(.wrongUsage, problem.harmless) }
  }

  private func importOptions() throws(Failure) -> ImportOptions {
    var options = ImportOptions()
    (options.dates, options.layout) = (
      arguments["dates"]?.lowercased(), arguments["layout"]?.lowercased()
    )
    (options.encoding, options.sheet) = (arguments["encoding"], arguments["sheet"])
    for choice in arguments.all("column") {
      guard let sign = choice.lastIndex(of: "=") else {
        throw Failure(.wrongUsage, "--column takes COLUMN=USE, such as Phase=list or 3=skip.")
      }
      options.columns.append((String(choice[..<sign]), String(choice[sign...].dropFirst())))
    }
    return options
  }
}
