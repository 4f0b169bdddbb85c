import LiftboardCore

/// Why a file could not be imported. The description says what to do about it.
package enum ImportError: Error, Equatable, CustomStringConvertible {
  case empty
  case unsupported(UnsupportedFile)
  case unknownFormat

  case cutOffJSON
  case brokenJSON(line: Int, column: Int)
  case nestedTooDeep
  case unknownJSON
  case oneTrelloCard
  case severalBoards
  case newerBackup

  case noTitleColumn
  case noRows
  case unclosedQuote(line: Int)
  case cutOffRow(line: Int)
  case tooManyColumns(line: Int)

  case tooManyItems
  case tooMuchText

  package var description: String {
    switch self {
    case .empty:
      "The file is empty. Export or download it again."
    case .unsupported(let kind):
      kind.advice
    case .unknownFormat:
      "The file is text, but not a board. \(Self.formats)"
    case .cutOffJSON:
      "The JSON is cut off before its end, as by an incomplete download. Download it again."
    case .brokenJSON(let line, let column):
      "The file is not valid JSON: it goes wrong at line \(line), column \(column)."
    case .nestedTooDeep:
      "The JSON is nested more deeply than any board's export."
    case .unknownJSON:
      "The file is JSON, but not a board from Trello or Liftboard: it has no lists or cards."
    case .oneTrelloCard:
      "This is the export of one Trello card. Export the whole board, from the board's own menu."
    case .severalBoards:
      "This file is a list of boards, such as a Trello workspace. Export each board by itself."
    case .newerBackup:
      "This export is from a newer Liftboard. Upgrade this server to import it."
    case .noTitleColumn:
      "The sheet has no column of card titles. Give it a header row, and name that column “Title”."
    case .noRows:
      "The sheet has a header, but no rows under it."
    case .unclosedQuote(let line):
      "A quote opens on line \(line) and never closes. The file is cut off, or the quote is stray."
    case .cutOffRow(let line):
      "The file is cut off in the middle of the row on line \(line). Download it again."
    case .tooManyColumns(let line):
      "Line \(line) has more than \(CSVReader.columnLimit) columns."
    case .tooManyItems:
      "The file has more lists, cards, subcards, labels and people than the "
        + "\(Limits.boardItems) that a board holds. Split it into several boards."
    case .tooMuchText:
      "The board would hold more than \(Limits.boardTextBytes >> 20) MB of text. "
        + "Split it into several boards, or leave out some columns."
    }
  }

  static let formats =
    "Liftboard imports Trello's JSON, its own JSON, CSV with a header row that has a “Title” "
    + "column, and Markdown with headings and bullets."
}
