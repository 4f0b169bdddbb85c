import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardSystem

extension Command {
  static let exportBoard = client(
    "export", "[BOARD]", summary: "Write a board as JSON, CSV, Markdown or an archive.",
    options: [
      Option(
        "format", "FORMAT",
        help: "json, csv, markdown or archive. By default as --output ends, or json."),
      .output,
    ],
    examples: [
      "liftboard export launch > launch.json", "liftboard export launch --output launch.csv",
      "liftboard export launch --output launch.tar",
    ]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...0)
    let path = invocation.arguments["output"]?.lowercased() ?? ""
    let format =
      try invocation.choice("format", among: FileFormat.allCases)
      ?? FileFormat.allCases.first { $0.endings.contains(where: path.hasSuffix) } ?? .json
    let export: BoardExport
    if let format = BoardAPI.ExportFormat(rawValue: format.rawValue) {
      export = try await api.exportAvailable(as: format)
      try invocation.deliver(export.bytes)
    } else {
      export = try await api.exportArchive(to: invocation.archiveWriter())
    }
    if let warning = export.warning { throw Failure(.failed, warning.harmless) }
  }
}

private enum FileFormat: String, CaseIterable {
  case json, csv, markdown, archive

  var endings: [String] {
    switch self {
    case .json: []
    case .csv: [".csv"]
    case .markdown: [".md", ".markdown"]
    case .archive: [".tar"]
    }
  }
}

extension Invocation {
  /// The file is opened at the first bytes, so that a refusal leaves an older one as it is.
  fileprivate func archiveWriter() throws(Failure) -> @Sendable ([UInt8]) -> ClientError? {
    guard let path = arguments["output"], path != "-" else {
      guard !Console.output.isTerminal else {
        throw Failure(.wrongUsage, "That is no text. Save it with --output, or pipe it.")
      }
      return {
        Console.output.write($0)
          ? nil : ClientError(.closed, "Cannot write the output: \(SystemError()).")
      }
    }
    let opened = Locked<File?>(nil)
    return { bytes in
      opened.withLock { file in
        do {
          if file == nil { file = try File(writing: path) }
          try file?.write(bytes)
          return nil
        } catch {
          return ClientError(.closed, "Cannot write \(path): \(error).")
        }
      }
    }
  }
}
