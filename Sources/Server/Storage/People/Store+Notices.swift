import LiftboardCore
import LiftboardRecords

extension Store {
  private static let mostUnreadCounted = 99

  /// Newest first. Notices of archived cards, and of boards that the account cannot see, are left
  /// out.
  package func notices(for account: String, before id: Int, limit: Int) async throws(StorageError)
    -> ResultPage<Notice>
  {
    try await notices(
      """
      SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
      WHERE account = ? AND id < ? ORDER BY id DESC
      """, for: account, bound: id, limit: limit)
  }

  package func unreadCount(for account: String) async throws(StorageError) -> Int {
    try await notices(
      """
      SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
      WHERE account = ? AND id < ? AND NOT is_read ORDER BY id DESC
      """, for: account, bound: .max, limit: Self.mostUnreadCounted
    ).entries.count
  }

  /// Those that are unread and have not been mailed, since a time. Newest first.
  package func noticesToMail(for account: String, since time: Int, limit: Int)
    async throws(StorageError) -> ResultPage<Notice>
  {
    try await notices(
      """
      SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
      WHERE account = ? AND time >= ? AND NOT is_read AND wants_mail ORDER BY id DESC
      """, for: account, bound: time, limit: limit)
  }

  package func markRead(_ ids: [ClosedRange<Int>], for account: String) async throws(StorageError) {
    try await writer.write { database in
      for range in ids {
        try database.send(
          """
          UPDATE notices SET is_read = TRUE WHERE account = ? AND id BETWEEN ? AND ? AND NOT is_read
          """, .text(account), .int(range.lowerBound), .int(range.upperBound))
      }
    }
  }

  /// Has notices made for the cards that are due within a day of `now`.
  package func checkDueDates(at now: Int) async throws(StorageError) {
    let due = try await readers.read { database in
      try database.rows(
        """
        SELECT board, item, due FROM items
        WHERE due_time IS NOT NULL AND NOT is_done AND due_time BETWEEN ?1 - 86400 AND ?1 + 86400
        """, .int(now)
      ) { (board: $0.text(0), item: ItemID(rawValue: $0.text(1)), due: $0.text(2)) }
      .filter {
        try self.needsNotice(of: $0.due, $0.item, BoardRows(database: database, id: $0.board))
      }
    }
    for (board, item, date) in due { maintenance.schedule(board) { $0.dueDates[item] = date } }
  }

  private func notices(_ sql: StaticString, for account: String, bound: Int, limit: Int)
    async throws(StorageError) -> ResultPage<Notice>
  {
    let visible = access { $0.boards(of: account) }
    return try await readers.read { database in
      var page = ResultPage<Notice>()
      try database.scan(sql, .text(account), .int(bound)) { row in
        guard visible[row.text(0)] != nil, let card = try database.card(row),
          let kind = Notice.Kind(rawValue: row.text(3))
        else { return true }
        var notice = Notice(
          id: row.int(2), board: card.board, item: card.item, kind: kind, name: row.text(4),
          time: row.int(5), isRead: row.int(6) == 1)
        (notice.boardTitle, notice.title) = (card.boardTitle.shortened, card.title.shortened)
        notice.isFromGuest = row.int(9) == 1
        if kind == .due { notice.detail = row.text(8) }
        if let comment = row.optionalInt(7) {
          let rows = BoardRows(database: database, id: card.board)
          guard let excerpt = try rows.excerpt(ofComment: comment, on: card.item) else {
            return true
          }
          notice.detail = excerpt
        }
        return page.append(notice, upTo: limit)
      }
      return page
    }
  }

  private func needsNotice(of due: String, _ item: ItemID, _ rows: BoardRows) throws -> Bool {
    let told = try rows.database.rows(
      "SELECT account FROM notices WHERE board = ? AND item = ? AND cause = ?", rows.board,
      .id(item), .text(due)
    ) { $0.text(0) }
    let untold = Set(try rows.peopleConcerned(with: item)).subtracting(told)
    let isWanted = access { directory in
      untold.contains {
        directory.role(ofAccount: $0, on: rows.id) != nil
          && directory.accounts[$0]?.delivery(of: .due) != .off
      }
    }
    return try isWanted && rows.card(item) != nil
  }
}
