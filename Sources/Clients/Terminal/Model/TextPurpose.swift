import LiftboardCore
import LiftboardDisplay

/// What a piece of typed text is for.
enum TextPurpose: Equatable, Sendable {
  case newCard(in: ItemID)
  case newList
  case title(of: ItemID)
  case description(of: ItemID)
  case due(of: [ItemID])
  case limit(of: ItemID)
  case customField(String, of: ItemID)
  case comment(on: ItemID)
  case deletingBoard
  case filter

  /// The items that the text belongs to.
  var items: [ItemID] {
    switch self {
    case .newCard(let id), .title(let id), .description(let id), .limit(let id),
      .customField(_, let id), .comment(let id):
      [id]
    case .due(let ids): ids
    case .newList, .deletingBoard, .filter: []
    }
  }

  func label(on board: Board) -> String {
    switch self {
    case .newCard(let container): "New card in \(board.name(of: container))"
    case .newList: "New list"
    case .title: "Title"
    case .description: "Description"
    case .due: "Due"
    case .limit(let list): "Most cards in \(board.name(of: list))"
    case .customField(let name, _): name
    case .comment: "Comment"
    case .deletingBoard: "Type the board's title to delete it"
    case .filter: "Filter"
    }
  }
}
