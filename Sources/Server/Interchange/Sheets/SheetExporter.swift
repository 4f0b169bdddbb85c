import LiftboardCore

/// Writes a board as CSV: a row for each card, with its subcards after it.
struct SheetExporter {
  private static let roles: [ColumnRole] = [
    .title, .list, .description, .done, .due, .labels, .assignees, .url, .archived, .listArchived,
    .cardID, .parent,
  ]

  private let board: Board
  /// A card that was archived by itself has no list.
  private let cards: [(id: ItemID, list: ItemID?)]

  init(_ board: Board) {
    self.board = board
    let lists = (board.children(of: .board) + board.children(of: .archive))
      .filter { board[$0]?.kind == .list }
    cards =
      lists.flatMap { list in board.cards(under: list).map { ($0.id, list) } }
      + board.cards(under: .archive).map { ($0.id, nil) }
  }

  func bytes(limit: Int) throws(ExportFormat.TooLarge) -> [UInt8] {
    var names: [String] = []
    var columns: [String: Int] = [:]
    for (id, _) in cards {
      for (name, _) in board[id]?.customFields ?? [] where columns[name] == nil {
        columns[name] = Self.roles.count + names.count
        names.append(name)
      }
    }

    var writer = CSVWriter()
    writer.write(row: Self.roles.map(\.heading) + names.map(Columns.heading(forField:)))
    for (id, list) in cards {
      guard let card = board[id] else { continue }
      var cells = Self.roles.map { cell($0, of: card, id: id, in: list) }
      cells += repeatElement("", count: names.count)
      for (name, value) in card.customFields {
        if let column = columns[name] { cells[column] = value }
      }
      writer.write(row: cells)
      guard writer.bytes.count <= limit else { throw .init() }
    }
    return writer.bytes
  }

  private func cell(_ role: ColumnRole, of card: Item, id: ItemID, in list: ItemID?) -> String {
    switch role {
    case .title: card.title
    case .list: list.flatMap { board[$0]?.title } ?? ""
    case .description: card.text("description") ?? ""
    case .done: String(card.isDone)
    case .due: card.text("due") ?? ""
    case .labels: board.labelList(of: card)
    case .assignees: board.assigneeList(of: card)
    case .url: card.text("url") ?? ""
    case .archived: String(board.isArchived(id))
    case .listArchived: String(list.map(board.isArchived) ?? false)
    case .cardID: id.rawValue
    case .parent:
      board.parent(of: id).flatMap { board[$0]?.kind == .card ? $0.rawValue : nil } ?? ""
    case .listID: list?.rawValue ?? ""
    case .boardTitle: board.title
    }
  }
}
