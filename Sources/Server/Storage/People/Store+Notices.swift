import LiftboardCore
import LiftboardRecords

/// A mail that is to be composed and sent.
package struct QueuedMail: Sendable {
  package enum Kind: String, Sendable {
    case notices, invitation, reset
  }

  package let account: String
  package let kind: Kind
  package let attempts: Int
}

extension Store {
  package static let mostUnreadCounted = 99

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

  // MARK: Mail

  package func queueMail(_ kind: QueuedMail.Kind, for account: String, at now: Int)
    async throws(StorageError)
  {
    try await writer.write { try $0.queueMail(kind, for: account, at: now) }
  }

  /// The oldest first. Notices wait for `delay` seconds, in case they are read.
  package func dueMail(at now: Int, noticeDelay delay: Int) async throws(StorageError)
    -> [QueuedMail]
  {
    try await readers.read { database in
      try database.rows(
        """
        SELECT account, kind, attempts FROM mail_queue
        WHERE retry_time <= ?1 AND time + CASE WHEN kind = 'notices' THEN ?2 ELSE 0 END <= ?1
        ORDER BY retry_time, time LIMIT 20
        """, .int(now), .int(delay)
      ) {
        QueuedMail(
          account: $0.text(0), kind: QueuedMail.Kind(rawValue: $0.text(1)) ?? .notices,
          attempts: $0.int(2))
      }
    }
  }

  package func postpone(_ mail: QueuedMail, until time: Int) async throws(StorageError) {
    try await writer.write(.essential) { database in
      try database.send(
        """
        UPDATE mail_queue SET attempts = attempts + 1, retry_time = ? WHERE account = ? AND kind = ?
        """, .int(time), .text(mail.account), .text(mail.kind.rawValue))
    }
  }

  package func lastNoticeID() async throws(StorageError) -> Int {
    try await readers.read { try $0.first("SELECT max(id) FROM notices") { $0.int(0) } ?? 0 }
  }

  /// Takes a mail out of the queue. Notices after `lastNotice` get a mail of their own.
  package func finish(_ mail: QueuedMail, through lastNotice: Int) async throws(StorageError) {
    try await writer.write(.essential) { database in
      let account = Value.text(mail.account)
      try database.send(
        "DELETE FROM mail_queue WHERE account = ? AND kind = ?", account, .text(mail.kind.rawValue))
      guard mail.kind == .notices else { return }
      try database.send(
        """
        UPDATE notices SET wants_mail = FALSE WHERE account = ? AND id <= ? AND NOT is_read AND wants_mail
        """, account, .int(lastNotice))
      let next = try database.first(
        "SELECT time FROM notices WHERE account = ? AND id > ? AND wants_mail ORDER BY id LIMIT 1",
        account,
        .int(lastNotice)
      ) { $0.int(0) }
      if let next { try database.queueMail(.notices, for: mail.account, at: next) }
    }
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

extension Database {
  /// An account has one mail of each kind waiting at most. Its row is locked even so, or else
  /// another server could take it out of the queue without seeing the new notice.
  func queueMail(_ kind: QueuedMail.Kind, for account: String, at now: Int) throws {
    try send(
      """
      INSERT INTO mail_queue VALUES (?, ?, ?, 0, 0)
      ON CONFLICT (account, kind) DO UPDATE SET time = mail_queue.time
      """, .text(account),
      .text(kind.rawValue), .int(now))
  }
}
