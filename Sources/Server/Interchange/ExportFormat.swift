import LiftboardCore
import LiftboardRecords

/// A kind of file that a board can be saved as.
package enum ExportFormat: String, CaseIterable, Sendable {
  case json, csv, markdown

  /// A row repeats the names of its list and labels, so a file can be far larger than its board.
  package struct TooLarge: Error {}

  package var mediaType: String {
    switch self {
    case .json: "application/json"
    case .csv: "text/csv; charset=utf-8"
    case .markdown: "text/markdown; charset=utf-8"
    }
  }

  /// How many bytes of attached files it takes along. As base64 they still fit in an import.
  package var fileBudget: Int { self == .json ? Limits.importBytes / 2 : 0 }

  /// A name that every file system takes, in the title's own script.
  package func fileName(forBoardTitled title: String) -> String {
    let scalars = title.clipped(toBytes: 200).unicodeScalars.map { scalar in
      let isReserved = "/\\:*?\"<>|".unicodeScalars.contains(scalar)
      let isUnseen =
        scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
      return isReserved || isUnseen ? " " : scalar
    }
    let words = String(scalars).split(separator: " ").joined(separator: " ")
    let stem = words.drop { $0 == "." || $0 == " " }
    return "\(stem.isEmpty ? "Board" : stem).\(self == .markdown ? "md" : rawValue)"
  }

  package func export(_ contents: BoardContents, id: String, byteLimit: Int = Limits.importBytes)
    throws(TooLarge) -> [UInt8]
  {
    switch self {
    case .json: Backup(id: id, contents: contents).encoded()
    case .csv: try SheetExporter(contents.board).bytes(limit: byteLimit)
    case .markdown: try MarkdownExporter(board: contents.board).bytes(limit: byteLimit)
    }
  }
}
