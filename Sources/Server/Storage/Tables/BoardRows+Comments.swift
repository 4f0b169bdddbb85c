import LiftboardCore

extension BoardRows {
  func insert(_ comment: Comment) throws {
    try database.run(
      "INSERT INTO comments VALUES (?, ?, ?, ?, ?, ?)", board, .id(comment.card), .int(comment.id),
      .text(comment.author), .text(comment.at), .text(comment.text))
  }

  func deleteComment(_ id: Int, on card: ItemID) throws {
    try database.run(
      "DELETE FROM comments WHERE board = ? AND item = ? AND id = ?", board, .id(card), .int(id))
    try rewriteEntry(id) { $0.forgettingComment() }
  }

  func deleteComments(on card: ItemID) throws {
    try database.run("DELETE FROM comments WHERE board = ? AND item = ?", board, .id(card))
  }

  /// Newest first.
  func comments(on card: ItemID, before id: Int, limit: Int) throws -> [Comment] {
    try database.rows(
      """
      SELECT id, item, author, at, text FROM comments
      WHERE board = ? AND item = ? AND id < ? ORDER BY id DESC LIMIT ?
      """, board, .id(card), .int(id), .int(limit), map: Comment.init)
  }

  /// Oldest first.
  func allComments() throws -> [Comment] {
    try database.rows(
      "SELECT id, item, author, at, text FROM comments WHERE board = ? ORDER BY id", board,
      map: Comment.init)
  }
}

extension Comment {
  fileprivate init(_ row: Row) {
    self.init(
      id: row.int(0), card: ItemID(rawValue: row.text(1)), author: row.text(2), at: row.text(3),
      text: row.text(4))
  }
}
