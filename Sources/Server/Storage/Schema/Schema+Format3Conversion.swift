import LiftboardCoordinator
import LiftboardCore

/// What format 3 changes in the boards themselves.
extension Schema {
  @Sendable static func convertToFormat3(_ database: Database) throws {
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

  /// Format 1 kept the whole log, but only the latest checkpoint. If the log alone leads from an empty
  /// board to that checkpoint, the board began empty, and its history can begin there.
  private static func recoverBeginning(of rows: BoardRows) throws {
    // A damaged board must not keep the others from opening. `check` reports it.
    guard let first = try rows.checkpoints().first, first.seq > 0,
      let empty = try? emptyBoard(leadingTo: first, in: rows)
    else { return }
    let writes = SlicedWrites(inTransactionOf: rows)
    var (state, last) = (BoardState(board: empty), 0)
    try writes.insertCheckpoint(CheckpointEncoder(state))
    try rows.replay(after: 0, through: first.seq - 1) { entry in
      state.apply(entry)
      guard state.seq - last >= max(5000, state.board.ids.count * 2) else { return }
      try writes.insertCheckpoint(CheckpointEncoder(state))
      last = state.seq
    }
  }

  private static func emptyBoard(leadingTo checkpoint: BoardRows.Checkpoint, in rows: BoardRows)
    throws -> Board?
  {
    let known = try Board(parts: rows.parts(of: checkpoint))
    var (replayed, firstTitle) = (Board(title: known.title), String?.none)
    var made: Set<ItemID> = []
    var namesEarlierItem = false
    try rows.replay(after: 0, through: checkpoint.seq) { entry in
      for case .put(let id, let fields) in entry.event.changes where fields["kind"] != nil {
        made.insert(id)
      }
      if entry.subjects.contains(where: { !$0.isRoot && !made.contains($0) }) {
        namesEarlierItem = true
      }
      firstTitle = firstTitle ?? entry.inverses[.board]?.fields["title"]?.string
      for change in entry.event.changes { replayed.apply(change) }
    }
    return !namesEarlierItem && replayed == known ? Board(title: firstTitle ?? known.title) : nil
  }
}
