import LiftboardCore
import LiftboardRecords

/// Reads one account's notices, newest first, within one transaction.
struct NoticeRows {
  private static let mostUnreadCounted = 99

  let database: Database
  let account: String
  let canSee: (_ board: String) -> Bool

  func all(before id: Int, limit: Int) throws -> ResultPage<Notice> {
    try page(
      """
      SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
      WHERE account = ? AND id < ? ORDER BY id DESC
      """, bound: id, limit: limit)
  }

  var unreadCount: Int {
    get throws {
      try page(
        """
        SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
        WHERE account = ? AND id < ? AND NOT is_read ORDER BY id DESC
        """, bound: .max, limit: Self.mostUnreadCounted
      ).entries.count
    }
  }

  func toMail(since time: Int, limit: Int) throws -> ResultPage<Notice> {
    try page(
      """
      SELECT board, item, id, kind, name, time, is_read, comment, cause, is_guest FROM notices
      WHERE account = ? AND time >= ? AND NOT is_read AND wants_mail ORDER BY id DESC
      """, bound: time, limit: limit)
  }

  private func page(_ sql: StaticString, bound: Int, limit: Int) throws -> ResultPage<Notice> {
    var page = ResultPage<Notice>()
    try database.scan(sql, .text(account), .int(bound)) { row in
      guard canSee(row.text(0)), let card = try database.card(row),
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
        guard let excerpt = try rows.excerpt(ofComment: comment, on: card.item) else { return true }
        notice.detail = excerpt
      }
      return page.append(notice, upTo: limit)
    }
    return page
  }
}
