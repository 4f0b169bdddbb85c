import LiftboardCore
import LiftboardRecords

/// One of an account's boards.
package struct BoardSummary: Sendable {
  package let id: String
  package let title: String
  package let role: Role
  package let isStarred: Bool
  /// How many events it has had since the account last saw it. Nil if it never has.
  package let changes: Int?
}

/// A card that was found without loading its board.
package struct CardSummary: Sendable {
  package let board: String
  package let boardTitle: String
  package let item: ItemID
  package let title: String
  package let list: String
  package let number: Int?
  package var due: String?
  /// The start of the comment in which it was found.
  package var comment: String?
}

/// What an account sees across all of its boards.
extension Store {
  private static let summarizeBoards = BulkStatement(
    sqlite: """
      SELECT id, title, is_starred, seq - seen_seq FROM boards
      LEFT JOIN board_marks ON board = id AND account = ? WHERE id = ?
      """,
    postgres: """
      SELECT id, title, is_starred, seq - seen_seq
      FROM unnest(?, ?) AS wanted (reader, id) JOIN boards USING (id)
      LEFT JOIN board_marks ON board = id AND account = reader
      """)

  package func boards(of account: String) async throws(StorageError) -> [BoardSummary] {
    let roles = access { $0.boards(of: account) }
    return try await readers.read { database in
      var boards: [BoardSummary] = []
      let wanted = roles.keys.map { [Value.text(account), .text($0)] }
      try database.visit(Self.summarizeBoards, each: wanted) { row in
        guard let role = roles[row.text(0)] else { return }
        boards.append(
          BoardSummary(
            id: row.text(0), title: row.text(1), role: role, isStarred: row.int(2) == 1,
            changes: row.optionalInt(3).map { max($0, 0) }))
      }
      return boards
    }
  }

  /// What is nil stays as it is.
  package func mark(_ board: String, for account: String, starred: Bool?, seen seq: Int?)
    async throws(StorageError)
  {
    try await writer.write(starred == nil ? .repeatable : []) { database in
      try database.send(
        """
        INSERT INTO board_marks
        SELECT id, ?2, coalesce(?3, FALSE), CASE WHEN ?4 > seq THEN seq ELSE ?4 END
        FROM boards WHERE id = ?1
        ON CONFLICT (board, account) DO UPDATE SET is_starred = coalesce(?3, board_marks.is_starred),
          seen_seq = coalesce(excluded.seen_seq, board_marks.seen_seq)
        """, .text(board), .text(account), .bool(starred), .int(seq))
    }
  }

  /// The cards that are assigned to the account and not done, the soonest due first.
  package func cards(assignedTo account: String, limit: Int) async throws(StorageError)
    -> ResultPage<CardSummary>
  {
    let visible = access { $0.boards(of: account) }
    return try await readers.read { database in
      var page = ResultPage<CardSummary>()
      try database.scan(
        """
        SELECT board, item, due FROM assignees JOIN items USING (board, item)
        WHERE account = ? AND NOT is_done ORDER BY due_time NULLS LAST, board, title, item
        """, .text(account)
      ) { row in
        guard visible[row.text(0)] != nil, var card = try database.card(row) else { return true }
        card.due = row.optionalText(2)
        return page.append(card, upTo: limit)
      }
      return page
    }
  }

  /// Cards with that number come first, then those with the words in their titles, and then the newest.
  package func search(_ text: String, for account: String, limit: Int) async throws(StorageError)
    -> ResultPage<CardSummary>
  {
    let visible = access { $0.boards(of: account) }
    guard let query = SearchText.query(text), !visible.isEmpty else { return ResultPage() }
    return try await readers.read { database in
      var page = ResultPage<CardSummary>()
      if let number = Int(text.drop { $0 == "#" }) {
        for board in visible.keys.sorted() where !page.hasMore {
          let card = try database.first(
            "SELECT board, item FROM items WHERE board = ? AND number = ?", .text(board),
            .int(number), map: database.card)
          if case let card?? = card { _ = page.append(card, upTo: limit) }
        }
      }
      for onlyInTitles in [true, false] where !page.hasMore {
        try database.search(for: query, onlyInTitles: onlyInTitles, on: Array(visible.keys)) {
          row in
          let (board, item) = (row.text(0), ItemID(rawValue: row.text(1)))
          guard visible[board] != nil,
            !page.entries.contains(where: { $0.item == item && $0.board == board }),
            var card = try database.card(row)
          else { return true }
          if row.int(2) != 0 {
            let rows = BoardRows(database: database, id: board)
            card.comment = try rows.excerpt(ofComment: row.int(2), on: item)
            guard card.comment != nil else { return true }
          }
          return page.append(card, upTo: limit)
        }
      }
      return page
    }
  }

  package func isWatching(_ item: ItemID, on board: String, account: String)
    async throws(StorageError) -> Bool
  {
    try await readers.read(board: board) { try $0.peopleConcerned(with: item).contains(account) }
  }

  package func setWatching(_ isWatching: Bool, _ item: ItemID, on board: String, account: String)
    async throws(StorageError)
  {
    try await writer.write { database in
      try database.send(
        """
        INSERT INTO watches SELECT id, ?, ?, ? FROM boards WHERE id = ?
        ON CONFLICT (board, item, account) DO UPDATE SET is_watching = ?3
        """, .id(item),
        .text(account), .bool(isWatching), .text(board))
    }
  }
}

extension Database {
  /// The card that a row's first two columns name. Nil if it is archived or gone.
  func card(_ row: Row) throws -> CardSummary? {
    try BoardRows(database: self, id: row.text(0)).card(ItemID(rawValue: row.text(1)))
  }
}
