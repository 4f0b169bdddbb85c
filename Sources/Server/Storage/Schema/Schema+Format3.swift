import LiftboardCoordinator
import LiftboardCore

extension Schema {
  static let format3: StaticString = """
    ALTER TABLE comments ADD COLUMN edited TEXT;
    -- The events that replaced a comment's text, which are erased with it.
    CREATE TABLE comment_edits (
      board TEXT NOT NULL, comment INTEGER NOT NULL, seq INTEGER NOT NULL,
      PRIMARY KEY (board, comment, seq)) WITHOUT ROWID;
    """

  @Sendable static func convertToFormat3(_ database: Database) throws {
    for script in [format3Automation, transfers, cardNumbers, past] {
      try database.execute(script: script)
    }
    for board in try database.rows("SELECT id FROM boards", map: { $0.text(0) }) {
      let rows = BoardRows(database: database, id: board)
      try recoverBeginning(of: rows)
      try numberCards(rows)
    }
  }

  /// The numbers go into a new checkpoint, and add no event. Earlier checkpoints and events stay
  /// without them, so the past takes its numbers from the present.
  private static func numberCards(_ rows: BoardRows) throws {
    // A damaged board must not keep the others from opening. `check` reports it.
    guard let state = try? EncodedBoard(rows)?.decoded().state else { return }
    var (board, conflicts) = (state.board, state.conflicts)
    conflicts.numbers = CardNumbers(last: board.numberCards())
    try rows.database.scan(
      "SELECT id, author, account FROM comments WHERE board = ? AND id > 0", rows.board
    ) { row in
      conflicts.commenters[row.int(0)] = Commenter(name: row.text(1), account: row.optionalText(2))
      return true
    }
    for id in board.ids {
      guard let number = board[id]?.number else { continue }
      try rows.database.run(
        """
        INSERT INTO items (board, item, number) VALUES (?1, ?2, ?3)
        ON CONFLICT DO UPDATE SET number = ?3
        """, rows.board, .id(id), .int(number))
    }
    if let latest = try rows.checkpoints().last, latest.seq == board.seq { try rows.delete(latest) }
    try SlicedWrites(inTransactionOf: rows)
      .insertCheckpoint(CheckpointEncoder(BoardState(board: board, conflicts: conflicts)))
  }
}
