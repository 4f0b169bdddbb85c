import LiftboardCore

extension BoardRows {
  func insert(_ comment: Comment) throws {
    try database.send(
      "INSERT INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?)", board, .id(comment.card),
      .int(comment.id),
      .text(comment.author), .text(comment.at), .text(comment.text), .text(comment.account),
      .text(comment.edited))
  }

  func edit(_ comment: CommentChange, by event: Event) throws {
    try database.send(
      "UPDATE comments SET text = ?, edited = ? WHERE board = ? AND item = ? AND id = ?",
      .text(comment.text ?? ""), .text(event.at), board, .id(comment.card), .int(comment.id))
    try noteEdit(ofComment: comment.id, by: event.seq)
  }

  func noteEdit(ofComment id: Int, by seq: Int) throws {
    try database.send("INSERT INTO comment_edits VALUES (?, ?, ?)", board, .int(id), .int(seq))
  }

  /// The events that edited a comment.
  func edits(ofComment id: Int) throws -> [Int] {
    try database.rows(
      "SELECT seq FROM comment_edits WHERE board = ? AND comment = ?", board, .int(id)
    ) { $0.int(0) }
  }

  func deleteComment(_ id: Int, on card: ItemID) throws {
    try database.send(
      "DELETE FROM comments WHERE board = ? AND item = ? AND id = ?", board, .id(card), .int(id))
  }

  /// Newest first. A page ends early once it has ``Limits/pageBytes`` of text.
  func comments(on card: ItemID, before id: Int, limit: Int) throws -> ResultPage<Comment> {
    try commentPage(
      """
      SELECT id, item, author, at, text, account, edited FROM comments
      WHERE board = ? AND item = ? AND id < ? ORDER BY id DESC
      """, on: card, from: id, limit: limit)
  }

  /// Oldest first.
  func comments(on card: ItemID, after id: Int, limit: Int) throws -> ResultPage<Comment> {
    try commentPage(
      """
      SELECT id, item, author, at, text, account, edited FROM comments
      WHERE board = ? AND item = ? AND id > ? ORDER BY id
      """, on: card, from: id, limit: limit)
  }

  private func commentPage(_ sql: StaticString, on card: ItemID, from id: Int, limit: Int) throws
    -> ResultPage<Comment>
  {
    var (page, byteCount) = (ResultPage<Comment>(), 0)
    guard try !isBeingErased(card) else { return page }
    try database.scan(sql, board, .id(card), .int(id)) { row in
      page.hasMore = page.entries.count == limit || byteCount >= Limits.pageBytes
      guard !page.hasMore else { return false }
      let comment = Comment(
        id: row.int(0), card: card, author: row.text(2), account: row.optionalText(5),
        at: row.text(3), text: row.text(4), edited: row.optionalText(6))
      page.entries.append(comment)
      byteCount += comment.text.utf8.count
      return true
    }
    return page
  }
}

extension SlicedWrites {
  func deleteComments(on card: ItemID, reading rows: BoardRows) throws {
    let comments = try rows.database.rows(
      "SELECT id, length(text) FROM comments WHERE board = ? AND item = ?",
      rows.board, .id(card)
    ) { (id: $0.int(0), size: $0.int(1)) }
    for (id, size) in comments { try add(bytes: size) { try $0.deleteComment(id, on: card) } }
  }
}
