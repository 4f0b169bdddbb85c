import LiftboardCore

/// A kind of file that a board can be saved as.
package enum ExportFormat: String, CaseIterable, Sendable {
  case json, csv, markdown

  package var mediaType: String {
    switch self {
    case .json: "application/json"
    case .csv: "text/csv; charset=utf-8"
    case .markdown: "text/markdown; charset=utf-8"
    }
  }

  /// How many bytes of attached files it takes along. As base64 they still fit in an import.
  package var fileBudget: Int { self == .json ? Limits.importBytes / 2 : 0 }

  package func fileName(forBoardTitled title: String) -> String {
    "\(Self.fileStem(forBoardTitled: title)).\(self == .markdown ? "md" : rawValue)"
  }

  /// A name that every file system takes, in the title's own script.
  static func fileStem(forBoardTitled title: String) -> String {
    let scalars = title.clipped(toBytes: 200).unicodeScalars.map { scalar in
      let isReserved = "/\\:*?\"<>|".unicodeScalars.contains(scalar)
      let isUnseen =
        scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
      return isReserved || isUnseen ? " " : scalar
    }
    let words = String(scalars).split(separator: " ").joined(separator: " ")
    let stem = words.drop { $0 == "." || $0 == " " }
    return stem.isEmpty ? "Board" : String(stem)
  }

  /// The files whose bytes an export of this board may read, the smallest first.
  package func files(of board: Board) -> [AttachedFile] {
    fileBudget > 0 ? board.attachedFiles.smallest(fitting: fileBudget) : []
  }

  /// The export. No work is done until its first chunk is asked for.
  package func stream(of board: Board, id: String, source: some ExportSource) -> ExportStream {
    ExportStream { try await write(board, id: id, source: source, to: $0) }
  }

  func write(_ board: Board, id: String, source: some ExportSource, to output: ExportOutput)
    async throws
  {
    switch self {
    case .json:
      let json = StreamingJSONWriter(output)
      try await BackupExporter(id: id, board: board, source: source, json: json).write()
    case .csv: try await SheetExporter(board: board, csv: CSVWriter(output)).write()
    case .markdown: try await MarkdownExporter(board: board, output: output).write()
    }
  }
}
