/// What a person has said about how to read a file. Whatever is left out is found from the file.
package struct ImportOptions: Sendable {
  /// Titles the board, if the file does not.
  package var fileName: String?
  /// How to read dates that could be either way round.
  package var dateOrder: DateOrder?
  /// A name that iconv knows.
  package var encoding: String?
  /// A workbook's sheet, or one board in a file that has several, by its name or its number.
  package var sheet: String?
  package var layout: SheetLayout?
  /// Each column is named by its heading, or by its number from 1.
  package var columns: [(column: String, use: ColumnRole)] = []

  package init(fileName: String? = nil, dateOrder: DateOrder? = nil) {
    self.fileName = fileName
    self.dateOrder = dateOrder
  }
}

package enum SheetLayout: String, CaseIterable, Sendable {
  /// Each row is a card.
  case rows
  /// Each column is a list, and each cell a card.
  case lists
}

extension [String] {
  /// The index of the name that a person chose, by its text or else by its number from 1,
  /// which may follow a `#`.
  func index(ofChoice choice: String) -> Int? {
    let folded = choice.folded
    return firstIndex(of: choice) ?? firstIndex { $0.folded == folded }
      ?? Int(choice.drop { $0 == "#" }).flatMap { $0 > 0 && $0 <= count ? $0 - 1 : nil }
  }
}
