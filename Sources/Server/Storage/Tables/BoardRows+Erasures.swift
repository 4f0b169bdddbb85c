import LiftboardCore
import LiftboardRecords

extension BoardRows {
  /// How many rows of files a commit releases itself. It is enough for nearly every deletion to
  /// free its space at once.
  private static let filesPerCommit = 500

  /// Notes what the batch deleted for good. The rest of the work is done in the background.
  func beginErasures(of batch: Batch, at time: Int) throws {
    var rowsLeft = Self.filesPerCommit
    for record in batch.records {
      let erasure = Erasure(record)
      for item in record.removed {
        // With no erasure, it is a placeholder that has been attached, and nothing comes later.
        guard rowsLeft > 0 || erasure == nil else { break }
        rowsLeft -= try 1 + releaseFiles(of: item, deletedAt: record.entry.event.seq)
      }
      guard let erasure else { continue }
      try insert(erasure)
      guard record.entry.cause != .expiry else { continue }
      let by = record.entry.event.by
      var entry = AuditEntry(.deletedForGood, by: by.name, account: by.account, at: time)
      entry.subject = String(max(record.removed.count, 1))
      try insert(entry)
    }
  }

  /// It has one comment at most.
  func insert(_ erasure: Erasure) throws {
    try database.send(
      "INSERT INTO erasures VALUES (?, ?, ?, ?)", board, .int(erasure.seq),
      .int(erasure.comments.first), .json(IDList.encoded(erasure.items)))
  }

  /// The oldest erasures as one. It stops after the one that passes `itemLimit`.
  func pendingErasure(through seq: Int = .max, itemLimit: Int = .max) throws -> Erasure {
    var erasure = Erasure()
    try database.scan(
      "SELECT seq, comment, items FROM erasures WHERE board = ? AND seq <= ? ORDER BY seq", board,
      .int(seq)
    ) { row in
      erasure.seq = row.int(0)
      if !row.isNull(1) { erasure.comments.insert(row.int(1)) }
      erasure.items.formUnion(IDList.decoded(row.bytes(2)))
      return erasure.items.count + erasure.comments.count < itemLimit
    }
    return erasure
  }

  func isBeingErased(_ item: ItemID) throws -> Bool {
    try database.first(
      "SELECT 1 FROM erasures WHERE board = ? AND instr(items, ?) > 0 LIMIT 1", board,
      .json(IDList.encoded([item]))
    ) { _ in true } ?? false
  }

  /// - Parameters:
  ///   - erasure: what has been erased everywhere.
  ///   - bytes: how much that took out of the log.
  func finish(_ erasure: Erasure, shrinkingLogBy bytes: Int) throws {
    try database.send("DELETE FROM erasures WHERE board = ? AND seq <= ?", board, .int(erasure.seq))
    try database.send(
      """
      UPDATE boards SET erased_seq = CASE WHEN erased_seq > ?1 THEN erased_seq ELSE ?1 END,
        log_bytes = log_bytes - ?2
      WHERE id = ?3
      """,
      .int(erasure.items.isEmpty ? 0 : erasure.seq), .int(bytes), board)
    try thinCheckpoints()
  }
}
