/// The rows under a header, each with what kind of row it is.
struct SheetRows {
  private static let totals: Set = [
    "total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "totale", "totaal",
    "итого",
    "合計", "合计", "总计",
  ]

  /// Whether the file stops without a line end, in a row that is shorter than the header.
  private(set) var endsMidRow = false

  private let header: CSVReader.Row
  private let columns: Columns
  private let hasSectionsInCapitals: Bool
  private var reader: CSVReader
  /// The ids so far, where a card can have several rows.
  private var ids: Set<String> = []
  /// The name of the first group, which stands above the header.
  private var firstGroup: String?
  /// While subitems are being read, their headings and the column that each stands for.
  private var subitemColumns: [(heading: String, column: Int?)]?

  init(of sheet: Sheet, columns: Columns) {
    header = sheet.header
    self.columns = columns
    reader = sheet.body
    hasSectionsInCapitals = sheet.hasSectionsInCapitals
    firstGroup = columns.tool.isGrouped ? sheet.rowsAbove.last?.cells.first { !$0.isBlank } : nil
  }

  mutating func next() throws(ImportError) -> SheetRow? {
    if let name = firstGroup.take() {
      return SheetRow(columns: columns, cells: [], kind: .section(name))
    }
    while let row = try reader.next() {
      // Exports that were joined into one file repeat their header.
      guard columns.tool.isExact ? row.cells != header.cells : !row.repeats(header) else {
        continue
      }
      endsMidRow = !row.isEnded && row.cells.count < header.cells.count
      // People leave out a row's last cells, but these tools never do.
      if endsMidRow, [.jiraCSV, .trelloCSV].contains(columns.tool.format) {
        throw .cutOffRow(line: row.line)
      }
      var read = SheetRow(columns: columns, cells: values(of: row))
      if columns.tool.isGrouped {
        if let grouped = try readGrouped(row, as: read) { return grouped }
      } else if let kind = kind(of: read) {
        read.kind = kind
        if columns.guessed.contains(.subcard), case .card(nil) = kind { read.placeSubtask() }
        return read
      }
    }
    return nil
  }

  private func values(of row: CSVReader.Row) -> [String] {
    let values = row.cells.map(FormulaGuard.unguarding)
    guard columns.tool.hasPlaceholders else { return values }
    return values.enumerated().map { column, value in
      value.hasPrefix("No ") && value.keyword == "no" + header[column].keyword ? "" : value
    }
  }

  /// Nil for a row of the tool's own settings.
  private mutating func kind(of row: SheetRow) -> SheetRow.Kind? {
    if let id = columns.tool.repeatedID.flatMap({ row[keyword: $0].nonBlank }),
      !ids.insert(id).inserted
    {
      return .copy(id: id)
    }
    switch row[.rowKind].keyword {
    case "section", "heading": return .section(row[.title])
    case "note": return .note
    case "meta": return nil
    default: break
    }
    let filled = row.cells.lazy.filter { !$0.isBlank }
    let filledCount = filled.count
    if filledCount == 1, !row[.list].isBlank { return .section(row[.list]) }
    guard !columns.tool.isExact else { return .card(level: nil) }
    // A row of dashes says nothing, and neither does the gap that Todoist leaves between tasks.
    if row[.title].isBlank, !columns[.rowKind].isEmpty || filled.allSatisfy({ $0 == "-" }) {
      return nil
    }
    if filledCount == 1, !columns.tool.isExported, columns[.list].isEmpty, columns.count > 1,
      let name = sectionName(in: row[.title])
    {
      return .section(name)
    }
    if filledCount > 1, Self.totals.contains(filled.first?.keyword ?? ""),
      filled.dropFirst().allSatisfy({ $0.wholeNumber != nil || Double($0) != nil })
    {
      return .totals
    }
    return .card(level: row[.level].wholeNumber)
  }

  /// The name in `Garden:`, `## Garden` or `--- Garden ---`, or in `GARDEN` where capitals mark them.
  private func sectionName(in title: String) -> String? {
    if title.hasSuffix(":") { return String(title.dropLast()) }
    let isMark = { (character: Character) in "#-=*—".contains(character) }
    guard title.prefix(while: isMark).count > 1, title.hasPrefix("#") || title.last == title.first
    else { return hasSectionsInCapitals && title.isInCapitals ? title : nil }
    return String(title.drop(while: isMark).reversed().drop(while: isMark).reversed()).nonBlank
  }

  // MARK: Groups and subitems

  /// Nil for the header of subitems.
  private mutating func readGrouped(_ row: CSVReader.Row, as read: SheetRow) throws(ImportError)
    -> SheetRow?
  {
    var (read, ahead) = (read, reader)
    if row.isSubitemHeader {
      subitemColumns = row.cells.prefix(100).map { ($0, column(forSubitems: $0)) }
      return nil
    }
    if let subitemColumns, row[0].isBlank, !row[1].isBlank {
      var subitem = SheetRow(columns: columns, cells: [], kind: .card(level: 2))
      for ((heading, column), cell) in zip(subitemColumns, read.cells).dropFirst() {
        guard let column, column < 100 else {
          subitem.extras.append((heading, cell))
          continue
        }
        subitem.cells += repeatElement("", count: max(column + 1 - subitem.cells.count, 0))
        subitem.cells[column] = cell
      }
      return subitem
    }
    subitemColumns = nil
    if row.filledCount == 1, try ahead.next()?.repeats(header) == true {
      read.kind = .section(row.cells.first { !$0.isBlank } ?? "")
    } else {
      read.kind = read[.title].isBlank ? .totals : .card(level: 1)
    }
    return read
  }

  private func column(forSubitems heading: String) -> Int? {
    columns[keyword: heading.keyword].first
      ?? ColumnRole.suggested(by: heading).flatMap { columns[$0.role].first }
  }
}
