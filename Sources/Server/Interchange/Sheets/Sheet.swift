/// A CSV file whose separator and header row have been found.
struct Sheet {
  /// How many rows are looked at to find the header.
  private static let sampleSize = 50

  let header: CSVReader.Row
  let rowsAboveHeader: Int
  /// The rows directly under the header.
  let firstRows: [CSVReader.Row]
  /// A reader positioned at the first of those rows.
  let body: CSVReader
  /// How many of the headings are known.
  private let score: Int
  private let followsBullet: Bool

  /// Picks the separator that yields the most known headings. Nil if none yields any.
  init?(_ text: [UInt8]) {
    let sheets = Self.readers(for: text).compactMap(Sheet.init)
    // A header of one cell has no separator, and the last reader finds the fewest by accident.
    let isOneColumn = sheets.allSatisfy { $0.header.cells.count == 1 }
    let best = sheets.max { ($0.score, $0.header.cells.count) < ($1.score, $1.header.cells.count) }
    guard let sheet = isOneColumn ? sheets.last : best else { return nil }
    self = sheet
  }

  /// A title, notes on the export or names for groups of columns may stand above the header.
  private init?(_ reader: CSVReader) {
    let sample = Self.sample(reader)
    let widths = sample.map { Set($0.row.cells.filter { !$0.isBlank }).count }
    var best: (index: Int, score: Int)?
    for (index, width) in widths.enumerated() {
      let score = Self.score(sample[index].row)
      // Under a row as wide as its table, “Done” or “Task” is a value and not a heading.
      let rivals = best.map { [$0.index] } ?? (score > 1 ? [] : Array(0..<index))
      let isUnderHeader = rivals.contains { widths[$0] >= widths[$0...].max() ?? 0 }
      if score > best?.score ?? 0, !isUnderHeader || score == width { best = (index, score) }
    }
    guard let best else { return nil }
    (header, body) = sample[best.index]
    (rowsAboveHeader, score) = best
    followsBullet = sample[..<best.index].contains { $0.row.asMarkdown.kind == .bullet }
    firstRows = sample[(best.index + 1)...].map(\.row)
  }

  /// Whether a text is laid out as a table, whatever its headings.
  static func hasColumns(_ text: [UInt8]) -> Bool {
    readers(for: text).contains { reader in
      let widths = sample(reader).map(\.row.cells.count)
      return widths.count { $0 > 1 && $0 == widths.last } > max(widths.count / 2, 1)
    }
  }

  /// False for what could as well be Markdown with a comma in it.
  var isPlainlyTabular: Bool {
    func isTabular(_ row: CSVReader.Row) -> Bool {
      row.cells.count > 1 && !row.asMarkdown.isStructure
    }
    guard isTabular(header), !followsBullet else { return false }
    return (rowsAboveHeader == 0 && score > 1)
      || firstRows.count(where: isTabular) * 2 > firstRows.count
  }

  /// Whether the sheet is drawn as a board: “To do”, “Doing” and “Done”, each over its cards.
  var hasListsAsColumns: Bool {
    guard Self.stageCount(of: header) > 1 else { return false }
    let done = header.cells.firstIndex { ColumnRole.named($0)?.role == .done }
    guard let done, Self.stageCount(of: header) == 2 else { return true }
    // “To do” and “Done” alone may be titles and their ticks.
    return firstRows.contains { BooleanCell($0[done]) == nil }
  }

  // MARK: Finding the header

  private static func readers(for text: [UInt8]) -> [CSVReader] {
    let firstLine = text.prefix(16).prefix { !$0.isLineEnd }
    let declaration = Array(firstLine.filter { $0 != .quote })
    if declaration.count > 4, String(utf8: declaration.prefix(4)).lowercased() == "sep=",
      declaration[4] < 0x80
    {
      return [CSVReader(text, separator: declaration[4], from: firstLine.endIndex)]
    }
    return [.comma, .semicolon, .tab].map { CSVReader(text, separator: $0) }
  }

  /// Each row, with the reader's state after it. It stops at an error, as the separator may be wrong.
  private static func sample(_ reader: CSVReader) -> [(row: CSVReader.Row, rest: CSVReader)] {
    let rows = sequence(state: reader) { reader in (try? reader.next()).map { ($0, reader) } }
    return Array(rows.prefix(sampleSize))
  }

  private static func score(_ row: CSVReader.Row) -> Int {
    let roles = Set(row.cells.compactMap { ColumnRole.named($0)?.role })
    let stages = stageCount(of: row)
    return max(roles.count, stages > 1 ? stages : 0)
  }

  private static let stages: Set = [
    "todo", "doing", "done", "backlog", "inprogress", "review", "inreview", "blocked", "waiting",
    "next", "later", "ideas", "testing", "ready", "notstarted", "completed", "onhold",
  ]

  /// How many cells name a stage of work, or 0 if any other names a field of a card.
  private static func stageCount(of row: CSVReader.Row) -> Int {
    let others = row.cells.filter { !stages.contains($0.keyword) }
    return others.contains { ColumnRole.named($0) != nil } ? 0 : row.cells.count - others.count
  }
}

extension CSVReader.Row {
  fileprivate var asMarkdown: MarkdownLine { MarkdownLine(Array(self[0].utf8)[...]) }
}
