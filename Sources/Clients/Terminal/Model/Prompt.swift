import LiftboardCore
import LiftboardDisplay
import LiftboardProtocol

/// A line that is being typed in the status line.
struct Prompt {
  enum Purpose {
    case newCard(in: ItemID)
    case newList
    case title(of: ItemID)
    case due(of: [ItemID])
    case limit(of: ItemID)
    case customField(String, of: ItemID)
    case comment(on: ItemID)
    case deletingBoard
    case filter
  }

  let purpose: Purpose
  /// The text as it was, and where the board stood, when the typing began.
  let original: String
  let base: Position
  var editor: LineEditor

  init(_ purpose: Purpose, text: String = "", base: Position) {
    self.purpose = purpose
    self.original = text
    self.base = base
    editor = LineEditor(text)
  }

  func label(on board: Board) -> String {
    switch purpose {
    case .newCard(let container): "New card in \(board.name(of: container))"
    case .newList: "New list"
    case .title: "Title"
    case .due: "Due"
    case .limit(let list): "Most cards in \(board.name(of: list))"
    case .customField(let name, _): name
    case .comment: "Comment"
    case .deletingBoard: "Type the board's title to delete it"
    case .filter: "Filter"
    }
  }
}
