import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

extension Database {
  /// A board moves on for one batch at most.
  private static let advanceBoards = BulkStatement(
    sqlite: """
      UPDATE boards SET seq = seq + ?3, log_bytes = log_bytes + ?4, has_placeholders = ?5
      WHERE id = ?1 AND seq = ?2
      """,
    postgres: """
      UPDATE boards SET seq = seq + events, log_bytes = log_bytes + bytes, has_placeholders = holds
      FROM unnest(?, ?, ?, ?, ?) WITH ORDINALITY
        AS batch (board, expected, events, bytes, holds, place)
      WHERE id = board AND seq = expected RETURNING place
      """)

  /// Writes a group of batches, and returns for each whether it did. Nothing is written of one whose
  /// board is not at the `seq` that it expects.
  ///
  /// However large the group is, the rows that every op has take three statements on PostgreSQL.
  func append(_ group: [(board: String, batch: Batch)], at time: Int) throws -> [Bool] {
    let logs = group.map {
      $0.batch.records.map { LogRecord($0.entry, encodedEvent: $0.encodedEvent) }
    }
    let advances = zip(group, logs).map { commit, log -> [Value] in
      [
        .text(commit.board), .int(commit.batch.expectedSeq), .int(log.count),
        .int(log.reduce(0) { $0 + $1.byteCount }), .bool(commit.batch.hasPlaceholders),
      ]
    }
    let isAppended = try update(Self.advanceBoards, each: advances)

    var (events, results) = ([[Value]](), [[Value]]())
    for (place, (board, batch)) in group.enumerated() where isAppended[place] {
      let rows = BoardRows(database: self, id: board)
      events += try logs[place].map(rows.prepareEvent)
      results += batch.results.map { rows.values(of: $0.result, for: $0.key, at: time) }
      try rows.insertRest(of: batch, at: time)
    }
    try send(BoardRows.insertEvents, each: events)
    try send(BoardRows.insertResults, each: results)
    return isAppended
  }
}
