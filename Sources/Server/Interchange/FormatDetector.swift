/// Finds a file's format by positive evidence, and hands the file to that format's importer.
struct FormatDetector {
  typealias Format = ImportReport.Format

  let options: ImportOptions
  let builder: BoardBuilder

  func read(_ bytes: [UInt8]) throws(ImportError) -> Format {
    if ArchiveReader.recognizes(bytes) { throw .wholeBoardOnly }
    if let archive = ZipArchive(bytes), let format = try read(archive) { return format }
    if let kind = UnsupportedFile(bytes) { throw .unsupported(kind) }
    let text = try DecodedText(bytes, encoding: options.encoding)
    builder.reading.encoding = text.encoding
    builder.notes.count(.undecodable, times: text.undecodableCount)
    if text.isGuessed {
      builder.notes.remark(
        "Text that is not UTF-8 was read as \(text.encoding). "
          + "If letters look wrong, choose another encoding.")
    }
    return try read(text: text.utf8)
  }

  private func read(text: [UInt8]) throws(ImportError) -> Format {
    if let kind = UnsupportedFile(markup: text) { throw .unsupported(kind) }
    if let tool = UnreadTool(text: text) { throw .unreadTool(tool) }
    if JSONView.isMeant(by: text) { return try read(JSONView(checking: text)) }

    let sheet = Sheet(text)
    if sheet?.isPlainlyTabular != true, let document = MarkdownDocument(text) {
      try MarkdownImporter.read(document, dateOrder: options.dateOrder, into: builder)
      return document.kanban != nil ? .obsidian : .markdown
    }
    guard let sheet = sheet ?? Sheet(withUnknownHeadings: text) else { throw .unknownFormat }
    return try read(sheet)
  }

  private func read(_ sheet: Sheet) throws(ImportError) -> Format {
    let layout = options.layout ?? (options.columns.isEmpty ? sheet.layout : .rows)
    builder.reading.layout = layout
    guard layout == .lists else {
      let headless = sheet.headless
      if headless != nil {
        builder.notes.remark("The sheet has no header, so its first row is a card too.")
      }
      return try SheetImporter(headless ?? sheet, options: options, builder: builder).read()
    }
    try ListColumnsImporter.read(sheet, into: builder)
    return .csv
  }

  private func read(_ json: JSONView) throws(ImportError) -> Format {
    let root = json.record
    if root["items"].isObject, root["children"].isObject || root["items"]["board"].isObject {
      try BackupImporter(root, builder: builder).read()
      return .liftboard
    }
    let tools: [any ToolImporter.Type] = [
      WekanImporter.self, PlankaImporter.self, DeckImporter.self, VikunjaImporter.self,
    ]
    for tool in tools {
      guard case let boards = tool.boards(in: json, root: root), !boards.isEmpty else { continue }
      let chosen = try builder.choose(
        options.sheet, among: boards.map(\.title), called: "boards",
        preferring: boards.firstIndex { $0.hasCards })
      builder.title = boards[chosen].title
      try tool.read(boards[chosen].view.record, into: BoardAssembler(builder))
      return tool.format
    }
    if TrelloImporter.recognizes(root) {
      try TrelloImporter(root, builder: builder).read()
      return .trello
    }
    if root["idList"].exists { throw .oneTrelloCard }
    if let tool = UnreadTool(json: root) { throw .unreadTool(tool) }
    // Only Trello's boards can be exported one by one, in a form that is read.
    let boards = root["boards"].isArray ? root["boards"] : json
    let isWorkspace =
      boards.records.first { _ in true }.map(TrelloImporter.recognizesSummary)
      ?? root["boards"].isArray
    throw isWorkspace ? .severalBoards : .unknownJSON
  }

  /// Nil if it is no kind of archive that holds a board.
  private func read(_ archive: ZipArchive) throws(ImportError) -> Format? {
    if let workbook = try Workbook(archive) { return try read(workbook) }
    if let tool = UnreadTool(archive: archive) { throw .unreadTool(tool) }
    // Vikunja's export.
    guard archive.contains("VERSION"), let data = try archive.contents(of: "data.json") else {
      return nil
    }
    return try read(JSONView(checking: DecodedText(data).utf8))
  }

  private func read(_ workbook: Workbook) throws(ImportError) -> Format {
    let found = options.sheet == nil ? try workbook.likeliestSheet() : nil
    let chosen = try builder.choose(
      options.sheet, among: workbook.sheetNames, called: "sheets", preferring: found?.index)
    let text = if let found { found.text } else { try workbook.text(ofSheet: chosen) }
    guard let sheet = Sheet(text) ?? Sheet(withUnknownHeadings: text, isCertain: true) else {
      throw .emptySheet(workbook.sheetNames[chosen].quoted)
    }
    let format = try read(sheet)
    return format == .csv ? .workbook : format
  }
}

extension BoardBuilder {
  /// Which of a file's sheets or boards to read. The report names the others.
  fileprivate func choose(
    _ choice: String?, among names: [String], called plural: String, preferring likeliest: Int?
  ) throws(ImportError) -> Int {
    let names = names.map { $0.clipped(toCharacters: 200) }
    let listed = names.prefix(10).map(\.quoted).joined(separator: ", ")
    reading.sheets = Array(names.prefix(ImportReading.columnLimit))
    var index = likeliest ?? 0
    if let choice {
      guard let chosen = names.index(ofChoice: choice) else {
        throw .unknownSheet(choice.quoted, choices: listed)
      }
      index = chosen
    } else if names.count > 1 {
      notes.remark(
        "The file has \(names.count) \(plural): \(listed). Only \(names[index].quoted) was read.")
    }
    reading.sheet = names[index]
    return index
  }
}
