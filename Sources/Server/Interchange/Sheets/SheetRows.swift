/// The rows under a header.
struct SheetRows {
  /// Whether the file stops without a line end, in a row that is shorter than the header.
  private(set) var endsMidRow = false

  private let header: [String]
  private let columns: Columns
  private var reader: CSVReader

  init(of sheet: Sheet, columns: Columns) {
    header = sheet.header.cells
    self.columns = columns
    reader = sheet.body
  }

  mutating func next() throws(ImportError) -> SheetRow? {
    while let row = try reader.next() {
      // Exports that were joined into one file repeat their header.
      guard row.cells != header else { continue }
      endsMidRow = !row.isEnded && row.cells.count < header.count
      // People leave out a row's last cells, but programs never do.
      if endsMidRow, columns.dialect != .plain { throw .cutOffRow(line: row.line) }
      return SheetRow(columns: columns, cells: row.cells.map(FormulaGuard.unguarding))
    }
    return nil
  }
}
