/// A CSV file whose separator and header row have been found.
struct Sheet {
  /// How many rows are looked at to find the header.
  private static let sampleSize = 50

  private(set) var header: CSVReader.Row
  let rowsAbove: [CSVReader.Row]
  /// The rows directly under the header.
  private(set) var firstRows: [CSVReader.Row]
  /// A reader positioned at the first of those rows.
  private(set) var body: CSVReader
  /// How many of the headings are known.
  private let score: Int

  /// Picks the separator that yields the most known headings. Nil if none yields any.
  init?(_ text: [UInt8]) {
    let readers = Self.readers(for: text)
    let best = readers.filter(\.hasSeparator).compactMap(Sheet.init)
      .max { ($0.score, $0.header.cells.count) < ($1.score, $1.header.cells.count) }
    // A header of one cell has no separator, and the last reader finds the fewest by accident.
    guard
      let sheet = best?.header.cells.count ?? 0 > 1
        ? best : readers.last.flatMap(Sheet.init) ?? best
    else { return nil }
    self = sheet
  }

  /// A table none of whose headings is known. Nil if the text is not laid out as a table.
  ///
  /// - Parameter isCertain: whether it is known to be one, as a workbook's sheet is.
  init?(withUnknownHeadings text: [UInt8], isCertain: Bool = false) {
    let tables = Self.readers(for: text).filter { isCertain || $0.hasSeparator }.map(Self.sample)
      .filter { sample in
        let widths = sample.map(\.row.cells.count)
        return isCertain || widths.count { $0 > 1 && $0 == widths.last } > max(widths.count / 2, 1)
      }
    guard
      let sample = tables.max(by: { $0.last?.row.cells.count ?? 0 < $1.last?.row.cells.count ?? 0 }
      ),
      let widest = sample.map(\.row.filledCount).max(),
      let index = sample.firstIndex(where: { $0.row.filledCount * 2 > widest })
    else { return nil }
    self.init(sample, headerAt: index, score: 0)
  }

  /// A title, notes on the export or names for groups of columns may stand above the header.
  private init?(_ reader: CSVReader) {
    let sample = Self.sample(reader)
    var best: (index: Int, score: Int)?
    lazy var widths = sample.map { Set($0.row.cells.lazy.filter { !$0.isBlank }).count }
    for (index, (row, _)) in sample.enumerated() {
      let least = best?.score ?? 0
      guard row.filledCount > least, !row.isSubitemHeader, case let score = Self.judge(row).score,
        score > least
      else { continue }
      // Under a row as wide as its table, “Done” or “Task” is a value and not a heading.
      let rivals = best.map { $0.index..<$0.index + 1 } ?? 0..<(score > 1 ? 0 : index)
      let isUnderHeader = rivals.contains { widths[$0] >= widths[$0...].max() ?? 0 }
      if !isUnderHeader || score == widths[index] { best = (index, score) }
    }
    guard let best else { return nil }
    self.init(sample, headerAt: best.index, score: best.score)
  }

  private init(_ sample: [(row: CSVReader.Row, rest: CSVReader)], headerAt index: Int, score: Int) {
    (header, body) = sample[index]
    self.score = score
    rowsAbove = sample[..<index].map(\.row)
    firstRows = sample[(index + 1)...].map(\.row)
  }

  /// False for what could as well be Markdown with a comma in it.
  var isPlainlyTabular: Bool {
    func isTabular(_ row: CSVReader.Row) -> Bool {
      // `#` alone heads a column of numbers.
      row.cells.count > 1 && (row[0] == "#" || !row.asMarkdown.isStructure)
    }
    let followsBullet = rowsAbove.contains { $0.asMarkdown.kind == .bullet }
    guard isTabular(header), !followsBullet else { return false }
    return (rowsAbove.isEmpty && score > 1)
      || firstRows.count(where: isTabular) * 2 > firstRows.count
  }

  /// A sheet may be drawn as a board: “To do”, “Doing” and “Done”, each over its cards.
  var layout: SheetLayout {
    guard let stages = Self.judge(header).stages else { return .rows }
    let others = firstRows.flatMap { $0.cells.dropFirst() }.filter { !$0.isBlank }
    guard !others.isEmpty else { return stages > 2 ? .lists : .rows }
    // “To do” and “Done” may be titles, and their ticks or dates.
    if stages > 1 {
      return others.contains { BooleanCell($0) == nil && WrittenDate($0) == nil } ? .lists : .rows
    }
    return hasShapeOfBoard(namingAStage: stages == 1) ? .lists : .rows
  }

  /// In any language, a board's columns are stacks of different heights, and its cells are texts
  /// that do not repeat.
  private func hasShapeOfBoard(namingAStage: Bool) -> Bool {
    let columns = header.cells.indices.filter { !header[$0].isBlank }
    let stacks = columns.map { column in firstRows.map { $0[column] }.prefix { !$0.isBlank } }
    let (cells, heights) = (stacks.flatMap { $0 }, stacks.map(\.count))
    guard columns.count > 2, cells.count == firstRows.reduce(0, { $0 + $1.filledCount }),
      Set(cells).count == cells.count, cells.allSatisfy(ColumnSample.isText)
    else { return false }
    let fullCount = heights.count { $0 == firstRows.count }
    return fullCount < columns.count
      && (namingAStage || fullCount == 1 || zip(heights, heights.dropFirst()).contains(where: <))
  }

  /// Whether each group of rows has its name and then the header above it, as Monday writes them.
  var isGrouped: Bool {
    guard let name = rowsAbove.last, name.filledCount == 1 else { return false }
    let marks = ["subitems", "itemidautogenerated"]
    return header.cells.contains { marks.contains($0.keyword) }
      || firstRows.contains(where: \.isSubitemHeader)
      || zip(firstRows, firstRows.dropFirst()).contains { row, next in
        row.filledCount == 1 && row.cells != name.cells && next.repeats(header)
      }
  }

  /// The sheet with its first row as a card, under numbered headings. Nil unless that row names no
  /// titles, and has a date over dates or a stage of work over stages.
  var headless: Sheet? {
    func isLikeItsValues(_ column: Int) -> Bool {
      let cells = ([header] + firstRows).map { $0[column] }.filter { !$0.isBlank }
      guard !header[column].isBlank, cells.count > 1 else { return false }
      return cells.allSatisfy { WrittenDate($0) != nil }
        || cells.allSatisfy { WorkStage($0) != nil } && cells.contains { BooleanCell($0) == nil }
    }
    guard rowsAbove.isEmpty, score < 2, header.cells.count > 1,
      header.cells.indices.prefix(20).contains(where: isLikeItsValues),
      !header.cells.contains(where: { ColumnRole.suggested(by: $0)?.role == .title })
    else { return nil }
    var sheet = self
    sheet.header = .init(
      cells: header.cells.indices.map { "Column \($0 + 1)" }, line: 0, isEnded: true)
    (sheet.firstRows, sheet.body) = ([header] + firstRows, body.rewound)
    return sheet
  }

  /// Whether it begins with a row that is only a name in capitals, and has more of them, each over
  /// fuller rows that are not in capitals.
  var hasSectionsInCapitals: Bool {
    guard let column = firstRows.first?.cells.firstIndex(where: { !$0.isBlank }) else {
      return false
    }
    let inCapitals = firstRows.map { $0[column].isInCapitals }
    let names = firstRows.indices.dropLast().filter {
      inCapitals[$0] && firstRows[$0].filledCount == 1
    }
    return names.first == 0 && names.count > 1
      && names.allSatisfy { firstRows[$0 + 1].filledCount > 1 && !inCapitals[$0 + 1] }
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

  /// How much a row is like a header, and how many of its cells name a stage of work. That count is
  /// nil if any other names a field of a card.
  private static func judge(_ row: CSVReader.Row) -> (score: Int, stages: Int?) {
    var (roles, stages, namesField) = ([ColumnRole](), 0, false)
    for cell in row.cells where !cell.isEmpty {
      let keyword = cell.keyword
      // A count or a limit may follow, as in “Doing (3)”.
      let name = cell.hasSuffix(")") ? String(keyword.prefix { !$0.isNumber }) : keyword
      let isStage = WorkStage(keyword: name) != nil
      if isStage { stages += 1 }
      guard let role = ColumnRole.suggested(by: cell, keyword: keyword)?.role else { continue }
      if !roles.contains(role) { roles.append(role) }
      if !isStage { namesField = true }
    }
    return (max(roles.count, stages > 1 && !namesField ? stages : 0), namesField ? nil : stages)
  }
}

extension CSVReader.Row {
  var filledCount: Int { cells.count { !$0.isBlank } }

  /// Whether it is the header again, however that was padded or capitalized.
  func repeats(_ header: CSVReader.Row) -> Bool {
    func isSame(_ column: Int) -> Bool {
      guard self[column] != header[column] else { return true }
      let keyword = self[column].keyword
      return !keyword.isEmpty && keyword == header[column].keyword
    }
    return (0..<max(cells.count, header.cells.count)).allSatisfy(isSame)
  }

  /// Monday puts a header of their own above a card's subitems, one column in.
  var isSubitemHeader: Bool {
    self[0].utf8.first.map { $0 | 0x20 } == UInt8(ascii: "s")
      && ["subitems", "subelementos"].contains(self[0].keyword)
      && ColumnRole.suggested(by: self[1])?.role == .title
  }

  fileprivate var asMarkdown: MarkdownLine { MarkdownLine(Array(self[0].utf8)[...]) }
}
