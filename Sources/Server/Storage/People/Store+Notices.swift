import LiftboardCore
import LiftboardRecords

extension Store {
  /// Newest first, with the count of all that are unread at the same moment. Notices of archived
  /// cards, and of boards that the account cannot see, are left out.
  package func inbox(of account: String, before id: Int, limit: Int) async throws(StorageError)
    -> (page: ResultPage<Notice>, unreadCount: Int)
  {
    try await readNotices(of: account) {
      (try $0.all(before: id, limit: limit), try $0.unreadCount)
    }
  }

  package func unreadCount(for account: String) async throws(StorageError) -> Int {
    try await readNotices(of: account) { try $0.unreadCount }
  }

  /// Those that are unread and have not been mailed, since a time. Newest first.
  package func noticesToMail(for account: String, since time: Int, limit: Int)
    async throws(StorageError) -> ResultPage<Notice>
  {
    try await readNotices(of: account) { try $0.toMail(since: time, limit: limit) }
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

  private func readNotices<Value: Sendable>(
    of account: String, _ work: @escaping @Sendable (NoticeRows) throws -> Value
  ) async throws(StorageError) -> Value {
    let boards = access { $0.boards(of: account) }
    return try await readers.read {
      try work(NoticeRows(database: $0, account: account) { boards[$0] != nil })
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
