import LiftboardCore

extension BoardMaintenance {
  /// Takes what people wrote on deleted items out of every table that has a copy. A new kind of
  /// copy needs a line here.
  func erase(through seq: Int) throws {
    let writes = writes(.essential)
    for item in try rows.pendingErasure(through: seq).items.sorted(by: { $0.rawValue < $1.rawValue }
    ) {
      try writes.releaseFiles(of: item, deletedAt: seq, reading: rows)
      try writes.deleteComments(on: item, reading: rows)
    }
    try writes.flush()
    // Releasing files has added their placeholders.
    let erasure = try rows.pendingErasure(through: seq)
    try eraseFromFollowingTables(erasure, with: writes)
    let savedBytes = try eraseFromLog(erasure, with: writes)
    try writes.eraseFromCheckpoints(erasure.items, before: erasure.seq, reading: rows)
    try writes.eraseFromRefusals(erasure, reading: rows)
    // Replaced events and half-written checkpoints have the text too.
    try writes.deleteDocuments(includingLive: false, reading: rows)
    try writes.add { try $0.finish(erasure, shrinkingLogBy: savedBytes) }
    try writes.flush()
  }

  /// Deletes every row of a board that no longer exists.
  func purge() throws {
    let writes = writes(.essential)
    try writes.repeating { try $0.releaseSomeFiles() }
    try writes.deleteDocuments(includingLive: true, reading: rows)
    try writes.repeating { rows in
      let entries = try rows.database.rows(
        "SELECT id FROM search_entries WHERE board = ? LIMIT 50", rows.board
      ) { $0.int(0) }
      for entry in entries { try rows.deleteSearchEntry(entry) }
      return !entries.isEmpty
    }
    for statement in Self.purges {
      try writes.repeating { try $0.database.run(statement, $0.board) > 0 }
    }
  }

  private func eraseFromFollowingTables(_ erasure: Erasure, with writes: SlicedWrites) throws {
    let isFollowed = try rows.database.first(
      "SELECT EXISTS (SELECT 1 FROM items WHERE board = ?)", rows.board
    ) { $0.int(0) == 1 }
    guard isFollowed == true else { return }
    for item in erasure.items { try writes.forget(item, reading: rows) }
    // An imported comment has no event of its own, so its card is taken from the one that removed it.
    let removals = try rows.database.rows(
      "SELECT seq FROM erasures WHERE board = ? AND seq <= ? AND comment IS NOT NULL", rows.board,
      .int(erasure.seq)
    ) { $0.int(0) }
    for seq in removals {
      guard let comment = try rows.record(seq)?.decoded().event.comment else { continue }
      try writes.forget(comment: comment.id, on: comment.card, reading: rows)
    }
  }

  /// Returns how many bytes shorter the log has become.
  private func eraseFromLog(_ erasure: Erasure, with writes: SlicedWrites) throws -> Int {
    var seqs = erasure.comments.union(try erasure.comments.flatMap(rows.edits))
    for item in erasure.items {
      try rows.scanIndex(for: item, before: erasure.seq + 1) { run in
        seqs.formUnion(run)
        return true
      }
    }
    var savedBytes = 0
    for seq in seqs.sorted() {
      try checkCancellation()
      guard let old = try rows.record(seq), let new = try erasure.applied(to: old) else { continue }
      savedBytes += old.byteCount - new.byteCount
      try writes.replace(new)
    }
    return savedBytes
  }

  /// Each deletes one slice. The limits are lower where a row can be large.
  private static let purges: [StaticString] = [
    """
    DELETE FROM thumbnails WHERE board = ?1
    AND upload IN (SELECT upload FROM thumbnails WHERE board = ?1 LIMIT 8)
    """,
    """
    DELETE FROM comments WHERE board = ?1
    AND (item, id) IN (SELECT item, id FROM comments WHERE board = ?1 LIMIT 50)
    """,
    """
    DELETE FROM events WHERE board = ?1
    AND seq IN (SELECT seq FROM events WHERE board = ?1 LIMIT 300)
    """,
    """
    DELETE FROM results WHERE board = ?1 AND (peer, op) IN (
      SELECT peer, op FROM results WHERE board = ?1 AND refusals IS NOT NULL ORDER BY seq LIMIT 10)
    """,
    """
    DELETE FROM results WHERE board = ?1
    AND (peer, op) IN (SELECT peer, op FROM results WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM item_events WHERE board = ?1
    AND (item, first_seq) IN (SELECT item, first_seq FROM item_events WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM file_uses WHERE board = ?1
    AND (item, file) IN (SELECT item, file FROM file_uses WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM comment_edits WHERE board = ?1
    AND (comment, seq) IN (SELECT comment, seq FROM comment_edits WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM erasures WHERE board = ?1
    AND seq IN (SELECT seq FROM erasures WHERE board = ?1 LIMIT 8)
    """,
    "DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE board = ? LIMIT 200)",
    """
    DELETE FROM items WHERE board = ?1 AND item IN (SELECT item FROM items WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM assignees WHERE board = ?1
    AND item IN (SELECT item FROM assignees WHERE board = ?1 LIMIT 500)
    """,
    """
    DELETE FROM watches WHERE board = ?1
    AND item IN (SELECT item FROM watches WHERE board = ?1 LIMIT 500)
    """,
    "DELETE FROM audit WHERE board = ?1 AND id IN (SELECT id FROM audit WHERE board = ?1 LIMIT 500)",
    """
    DELETE FROM timers WHERE board = ?1
    AND item IN (SELECT item FROM timers WHERE board = ?1 LIMIT 500)
    """,
    "DELETE FROM webhook_deliveries WHERE board = ?",
    "DELETE FROM members WHERE board = ?",
    "DELETE FROM transfers WHERE board = ?",
    "DELETE FROM claims WHERE board = ?",
    "DELETE FROM board_marks WHERE board = ?",
    "DELETE FROM checkpoints WHERE board = ?",
    "DELETE FROM epochs WHERE board = ?",
    "DELETE FROM discarded_boards WHERE id = ?",
  ]
}

extension SlicedWrites {
  fileprivate func releaseFiles(of item: ItemID, deletedAt seq: Int, reading rows: BoardRows) throws
  {
    let count = try rows.database.first(
      """
      SELECT (SELECT count(*) FROM file_uses WHERE board = ?1 AND item = ?2)
        + (SELECT count(*) FROM thumbnails WHERE board = ?1 AND upload = ?2 AND NOT is_claimed)
      """, rows.board, .id(item)
    ) { $0.int(0) }
    guard let count, count > 0 else { return }
    try add(rows: count * 4) { try $0.releaseFiles(of: item, deletedAt: seq) }
  }
}
