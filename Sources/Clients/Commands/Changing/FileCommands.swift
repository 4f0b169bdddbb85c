import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let attach = client(
    "attach", "[BOARD] PLACE FILE...",
    summary: "Attach files to a card, or make cards of them in a list.",
    options: Destination.options + [
      Option("cover", help: "Make an image the card's cover."), .shownName,
    ],
    examples: [
      "liftboard attach launch 'Write the copy' draft.pdf", "liftboard attach launch Ideas *.png",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 2..., items: 1) { session in
      let destination = try Destination(session.operands[0], session.arguments, on: session.board)
      var files = try session.operands.dropFirst().map(OutgoingFile.init(path:))
      for index in files.indices { files[index].isCover = session.arguments.has("cover") }

      let receipt = session.client.drop(files.map(\.dropItem), at: destination)
      for file in files {
        let progress = UploadLine(file)
        defer { progress.finish() }
        try await session.client.fulfil(receipt, with: file, progress: progress.show)
      }
      let board = session.board
      try await session.report(
        [receipt],
        saying: "Sent \(files.count.counting("file")) to \(board.name(of: destination.container)).",
        printsItems: board[destination.container]?.kind == .list)
    }
  }

  static let download = client(
    "download", "[BOARD] CARD [FILE]", summary: "Fetch one of a card's files.", options: [.output],
    examples: ["liftboard download launch 'Write the copy' draft.pdf --output draft.pdf"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 1...2, items: 1)
    let board = try await api.snapshot()
    let files = board[try board.find(invocation.operands[0], in: .card, .archived)]?.files ?? []
    let file = try files.find(invocation.operands.dropFirst().first)
    try invocation.deliver(await api.contents(of: file))
  }
}

extension Invocation {
  /// Writes a file to `--output`, or else to standard output.
  func deliver(_ bytes: [UInt8]) throws(Failure) {
    let path = arguments["output"].flatMap { $0 == "-" ? nil : $0 }
    try output.deliver(bytes, to: path)
    guard let path else { return }
    let summary: JSON = ["path": .string(path), "size": .int(bytes.count)]
    try output.print(json: summary.encoded(), lines: [])
    output.confirm("Wrote \(path) (\(bytes.count.asByteCount)).")
  }
}

extension [AttachedFile] {
  /// The one file with this id or name. With nil, the only one.
  func find(_ name: String?) throws(Failure) -> AttachedFile {
    let found = filter { name == nil || $0.id == name || $0.name == name }
    if found.count == 1 { return found[0] }
    let sentence = isEmpty ? "The card has no files." : "Name one of the card's files:"
    let rows = Output.table(map { [$0.id, $0.name] })
    throw Failure(.wrongUsage, ([sentence] + rows).joined(separator: "\n  "))
  }
}
