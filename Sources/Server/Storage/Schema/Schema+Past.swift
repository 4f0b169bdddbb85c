import LiftboardCoordinator
import LiftboardCore

extension Schema {
  /// Part of format 3.
  static let past: StaticString = """
    -- An owner has erased the events up to `past_seq`, which came before `past_time`. Readers hide
    -- them at once, and the background thread then deletes them.
    ALTER TABLE boards ADD COLUMN past_seq INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE boards ADD COLUMN past_time INTEGER;
    -- Whether viewers may read the past.
    ALTER TABLE boards ADD COLUMN is_past_open INTEGER NOT NULL DEFAULT 0;
    """

  /// Format 1 kept the whole log, but only the latest checkpoint. If the log alone leads from an empty
  /// board to that checkpoint, the board began empty, and its history can begin there.
  static func recoverBeginning(of rows: BoardRows) throws {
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
