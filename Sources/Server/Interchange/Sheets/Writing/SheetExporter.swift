import LiftboardCore

/// Writes a board as CSV: a row for each card, with its subcards after it.
struct SheetExporter {
  static let roles: [ColumnRole] = [
    .title, .list, .description, .done, .due, .labels, .assignees, .url, .archived, .listArchived,
    .cardID, .parent,
  ]

  let board: Board
  let csv: CSVWriter

  func write() async throws {
    try await csv.begin()
    for (column, role) in Self.roles.enumerated() { try await csv.write(role.heading, in: column) }
    var columns: [String: Int] = [:]
    try await forEachCard { _, card, _ in
      for (name, _) in card.customFields where columns[name] == nil {
        let column = Self.roles.count + columns.count
        columns[name] = column
        try await csv.write(Columns.heading(forField: name), in: column)
      }
    }
    let width = Self.roles.count + columns.count
    try await csv.endRow(ofWidth: width)

    try await forEachCard { id, card, list in
      for (column, role) in Self.roles.enumerated() {
        switch role {
        case .labels: try await csv.write(MemberNames(.labels, of: card, on: board), in: column)
        case .assignees:
          try await csv.write(MemberNames(.assignees, of: card, on: board), in: column)
        default: try await csv.write(cell(role, of: card, id: id, in: list), in: column)
        }
      }
      var cells: [Int: String] = [:]
      for (name, value) in card.customFields {
        if let column = columns[name] { cells[column] = value }
      }
      for (column, value) in cells.sorted(by: { $0.key < $1.key }) {
        try await csv.write(value, in: column)
      }
      try await csv.endRow(ofWidth: width)
    }
  }

  /// A card that was archived by itself has no list.
  private func forEachCard(_ visit: (ItemID, Item, _ list: ItemID?) async throws -> Void)
    async throws
  {
    for root in [ItemID.board, .archive] {
      for (list, _) in board.lists(in: root) {
        for (id, _) in board.cards(under: list) { try await visit(id, board[id] ?? Item(), list) }
      }
    }
    for (id, _) in board.cards(under: .archive) { try await visit(id, board[id] ?? Item(), nil) }
  }

  private func cell(_ role: ColumnRole, of card: Item, id: ItemID, in list: ItemID?) -> String {
    switch role {
    case .title: card.title
    case .list: list.flatMap { board[$0]?.title } ?? ""
    case .description: card.text("description") ?? ""
    case .done: String(card.isDone)
    case .due: card.text("due") ?? ""
    case .url: card.text("url") ?? ""
    case .archived: String(board.isArchived(id))
    case .listArchived: String(list.map(board.isArchived) ?? false)
    case .cardID: id.rawValue
    case .parent:
      board.parent(of: id).flatMap { board[$0]?.kind == .card ? $0.rawValue : nil } ?? ""
    default: ""
    }
  }
}
