import LiftboardCore

/// Reads a sheet that is drawn as a board: each column is a list, and each cell a card.
enum ListColumnsImporter {
  static func read(_ sheet: Sheet, into builder: BoardBuilder) throws(ImportError) {
    builder.notes.remark("Each column was read as a list, and each cell as a card.")
    builder.notes.count(.lineAboveHeader, times: sheet.rowsAbove.count)
    var lists: [Int: ItemID] = [:]
    for (column, heading) in sheet.header.cells.enumerated() where !heading.isBlank {
      lists[column] = try builder.addList(heading.trimmed)
    }
    var reader = sheet.body
    while let row = try reader.next() {
      guard !row.repeats(sheet.header) else { continue }
      for (column, cell) in row.cells.enumerated() where !cell.isBlank {
        let list =
          if let list = lists[column] { list } else { try builder.addList("Column \(column + 1)") }
        lists[column] = list
        builder.place(
          try builder.makeCard(CardDraft(title: FormulaGuard.unguarding(cell))), in: list)
      }
    }
  }
}
