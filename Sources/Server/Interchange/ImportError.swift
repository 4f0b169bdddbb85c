import LiftboardCore

/// Why a file could not be imported. The description says what to do about it.
package enum ImportError: Error, Equatable, CustomStringConvertible {
  case empty
  case unsupported(UnsupportedFile)
  case unknownFormat
  case unreadTool(UnreadTool)
  case unknownEncoding(String)
  case unknownSheet(String, choices: String)
  case unknownColumn(String)

  case wholeBoardOnly
  case damagedArchive
  case inflatesTooFar
  case emptySheet(String)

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
    case .unreadTool(let tool):
      "This is \(tool.name), which Liftboard does not read. \(tool.advice)"
    case .unknownEncoding(let name):
      "\(name) is not an encoding that this server knows. Try one such as UTF-8, Windows-1251, "
        + "Shift_JIS or GB18030."
    case .unknownSheet(let name, let choices):
      "The file has no sheet or board \(name). It has \(choices)."
    case .unknownColumn(let name):
      "The sheet has no column \(name). Name a column by its heading, or by its number from 1."
    case .wholeBoardOnly:
      "This is a board's archive. It is taken as it is, with no preview, and only as a new board."
    case .damagedArchive:
      "The file is damaged or cut off. Save or download it again."
    case .inflatesTooFar:
      "Once unpacked, the file is larger than an import can be. Remove the sheets and columns "
        + "that you do not need, or split it."
    case .emptySheet(let name):
      "The sheet \(name) is empty."
    case .cutOffJSON:
      "The JSON is cut off before its end, as by an incomplete download. Download it again."
    case .brokenJSON(let line, let column):
      "The file is not valid JSON: it goes wrong at line \(line), column \(column)."
    case .nestedTooDeep:
      "The JSON is nested more deeply than any board's export."
    case .unknownJSON:
      "The file is JSON, but not a board from Trello, Wekan, Planka, Nextcloud Deck, Vikunja or "
        + "Liftboard. If its tool can export CSV or Excel, import that."
    case .oneTrelloCard:
      "This is the export of one Trello card. Export the whole board, from the board's own menu."
    case .severalBoards:
      "This file is a list of boards, such as a Trello workspace. Export each board by itself."
    case .newerBackup:
      "This export is from a newer Liftboard. Upgrade this server to import it."
    case .noTitleColumn:
      "The sheet has no column of card titles. Give it a header row and name that column “Title”, "
        + "or choose the column. If each column is a list, choose that layout."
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
    "Liftboard imports Excel workbooks, CSV with a header row, Markdown with headings and bullets, "
    + "and the JSON of Trello, Wekan, Planka, Nextcloud Deck, Vikunja and Liftboard."
}
