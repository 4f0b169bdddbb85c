import LiftboardCoordinator
import LiftboardCore

extension BoardMaintenance {
  /// Deletes the events up to `seq`, and every copy of what only they had. The board then begins with
  /// a checkpoint there. Returns whether there were any.
  func erasePast(through seq: Int) throws -> Bool {
    let first = try rows.database.first(
      "SELECT seq FROM events WHERE board = ? ORDER BY seq LIMIT 1", rows.board
    ) { $0.int(0) }
    guard let first, first <= seq else { return false }
    let writes = writes(.essential)
    try writes.add { rows in
      try rows.database.send(
        """
        UPDATE boards SET indexed_seq = CASE WHEN indexed_seq > ?1 THEN indexed_seq ELSE ?1 END,
          followed_seq = CASE WHEN followed_seq >= ?1 THEN followed_seq END
        WHERE id = ?2
        """, .int(seq), rows.board)
      // Those of earlier titles.
      try rows.database.noteDeletedWords()
    }
    try beginCheckpoints(at: seq, with: writes)
    try writes.changeRefusals(through: seq, reading: rows) {
      RefusalRecord($0.refusal.withoutTitles())
    }
    let runs = try rows.database.rows(
      "SELECT item, first_seq FROM item_events WHERE board = ? AND first_seq <= ?", rows.board,
      .int(seq - BoardRows.eventsPerIndexRun)
    ) { (item: Value.text($0.text(0)), seq: Value.int($0.int(1))) }
    for run in runs {
      try writes.add {
        try $0.database.send(
          "DELETE FROM item_events WHERE board = ? AND item = ? AND first_seq = ?", $0.board,
          run.item, run.seq)
      }
    }
    // The events go last, since they are how the next run knows that there is work left.
    try writes.repeating { try $0.deleteSomeEvents(through: seq) }
    try writes.deleteDocuments(includingLive: false, reading: rows)
    return true
  }

  private func beginCheckpoints(at seq: Int, with writes: SlicedWrites) throws {
    guard let base = try rows.checkpoints().last(where: { $0.seq <= seq }) else { return }
    guard base.seq < seq else { return try writes.add { try $0.deleteCheckpoints(before: seq) } }
    var state = try BoardState(parts: rows.parts(of: base), seq: base.seq)
    try rows.replay(after: base.seq, through: seq) { entry in
      try checkCancellation()
      state.apply(entry)
    }
    try writes.insertCheckpoint(CheckpointEncoder(state), asFirst: true)
  }
}

extension BoardRows {
  fileprivate func deleteSomeEvents(through seq: Int) throws -> Bool {
    let deleted = try database.rows(
      """
      DELETE FROM events WHERE board = ?1
      AND seq IN (SELECT seq FROM events WHERE board = ?1 AND seq <= ?2 ORDER BY seq LIMIT 300)
      RETURNING document, event, reversal
      """, board, .int(seq)
    ) { (document: $0.optionalInt(0), bytes: $0.byteCount(1) + $0.byteCount(2)) }
    var bytes = deleted.reduce(0) { $0 + $1.bytes }
    for document in deleted.compactMap(\.document) {
      try setDocument(document, isLive: false)
      bytes +=
        try database.first(
          "SELECT sum(length(bytes)) FROM document_parts WHERE document = ? AND number > 0",
          .int(document)
        ) { $0.int(0) } ?? 0
    }
    try database.send(
      """
      UPDATE boards SET log_bytes = CASE WHEN log_bytes > ?1 THEN log_bytes - ?1 ELSE 0 END
      WHERE id = ?2
      """, .int(bytes), board)
    return !deleted.isEmpty
  }
}
