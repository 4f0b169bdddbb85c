import LiftboardCore
import LiftboardRecords

/// A new board, read from a file as somebody saved it.
package struct Import: Sendable {
  package let contents: BoardContents
  package let report: ImportReport
}

extension Import {
  /// Finds the format from the content.
  ///
  /// - Parameters:
  ///   - fileName: titles the board, if the file does not.
  ///   - dateOrder: how to read a sheet whose dates could be either way round.
  ///   - unixSeconds: the present, which dates the comments that have no date.
  package init(
    _ bytes: [UInt8], fileName: String? = nil, dateOrder: DateOrder? = nil, at unixSeconds: Int
  ) throws(ImportError) {
    if let kind = UnsupportedFile(bytes) { throw .unsupported(kind) }
    let builder = BoardBuilder(now: Instant(unixSeconds: unixSeconds))
    let text = try DecodedText(bytes)
    if text.wasWindows1252 {
      builder.notes.remark(
        "Text that is not UTF-8 was read as Windows-1252. "
          + "If letters look wrong, save the file as UTF-8 and import it again.")
    }
    let format = try Self.read(text.utf8, dateOrder: dateOrder, into: builder)
    self = builder.finish(as: format, fallbackTitle: Self.title(ofFile: fileName ?? ""))
  }

  private static func read(_ text: [UInt8], dateOrder: DateOrder?, into builder: BoardBuilder)
    throws(ImportError) -> ImportReport.Format
  {
    if let kind = UnsupportedFile(markup: text) { throw .unsupported(kind) }
    if JSONView.isMeant(by: text) { return try read(JSONView(checking: text), into: builder) }

    let sheet = Sheet(text)
    if sheet?.isPlainlyTabular != true, let document = MarkdownDocument(text) {
      try MarkdownImporter.read(document, dateOrder: dateOrder, into: builder)
      return .markdown
    }
    guard let sheet else { throw Sheet.hasColumns(text) ? .noTitleColumn : .unknownFormat }
    if sheet.hasListsAsColumns {
      try ListColumnsImporter.read(sheet, into: builder)
      return .csv
    }
    return try SheetImporter(sheet, dateOrder: dateOrder, builder: builder).read()
  }

  private static func read(_ json: JSONView, into builder: BoardBuilder) throws(ImportError)
    -> ImportReport.Format
  {
    let root = json.record
    if root["items"].isObject, root["children"].isObject || root["items"]["board"].isObject {
      try BackupImporter(root, builder: builder).read()
      return .liftboard
    }
    guard root["lists"].isArray || root["cards"].isArray else {
      if root["idList"].exists { throw .oneTrelloCard }
      let isWorkspace = root["boards"].isArray || json.records.contains { $0["lists"].isArray }
      throw isWorkspace ? .severalBoards : .unknownJSON
    }
    try TrelloImporter(root, builder: builder).read()
    return .trello
  }

  private static func title(ofFile path: String) -> String {
    let name = path.split { $0 == "/" || $0 == "\\" }.last ?? ""
    let stem = String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)]).trimmed
    return stem.isEmpty ? "Imported board" : stem
  }
}
