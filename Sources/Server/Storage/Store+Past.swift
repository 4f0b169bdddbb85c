import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// How far back a board can be rebuilt.
package struct PastExtent: Sendable {
  /// Why there is nothing earlier.
  package enum Beginning: String, Sendable {
    case made, erased
    /// The first release did not keep what an imported board began as.
    case upgraded
  }

  package let firstSeq: Int
  /// In seconds since 1970.
  package let firstTime: Int
  package let beginning: Beginning
  package let seq: Int
  /// The last event that an owner has erased, or 0.
  package let erasedSeq: Int
  package let isOpenToViewers: Bool
}

extension Store {
  /// Nil if there is no such board.
  package func past(of board: String) async throws(StorageError) -> PastExtent? {
    try await readers.read(board: board) { try $0.pastExtent() }
  }

  /// The board's `seq` at a time. Nil if that is before its history begins.
  package func seq(of board: String, at time: Int) async throws(StorageError) -> Int? {
    try await readers.read(board: board) { rows in
      guard let past = try rows.pastExtent(), time >= past.firstTime else { return nil }
      return try rows.lastSeq(among: past.firstSeq + 1..<past.seq + 1, before: time + 1)
    }
  }

  /// The tree after an event, and the time of that. Nil unless that is within its history. The tree
  /// still has the items that have since been deleted for good, and may have their text.
  package func tree(of board: String, at seq: Int) async throws(StorageError) -> (Board, time: Int)?
  {
    let found = try await readers.read(board: board) {
      rows -> (start: Int, parts: [[UInt8]], records: [LogRecord], time: Int)? in
      guard let past = try rows.pastExtent(), (past.firstSeq...past.seq).contains(seq),
        let checkpoint = try rows.checkpoints().last(where: { $0.seq <= seq })
      else { return nil }
      return (
        checkpoint.seq, try rows.parts(of: checkpoint),
        try rows.records(after: checkpoint.seq, limit: seq - checkpoint.seq),
        try rows.time(of: seq).map { max($0, past.firstTime) } ?? past.firstTime
      )
    }
    guard let found else { return nil }
    return try await offloadStoring {
      guard found.records.last?.seq ?? found.start == seq else {
        throw StorageError("its log lacks an event before \(seq)")
      }
      var tree = try Board(parts: found.parts)
      for record in found.records {
        for change in try Event(decoding: record.event).changes { tree.apply(change) }
      }
      tree.seq = seq
      return (tree, found.time)
    }
  }

  /// The next slice of the log, oldest first, as it is stored: deleted text may still be in it.
  package func storedEvents(on board: String, after seq: Int) async throws(StorageError) -> [Event]
  {
    let records = try await readers.read(board: board) {
      try $0.records(after: seq, byteLimit: Limits.pageBytes)
    }
    return try await offloadStoring { try records.map { try Event(decoding: $0.event) } }
  }

  package func setPast(of board: String, openToViewers isOpen: Bool, recording entry: AuditEntry)
    async throws(StorageError)
  {
    try await write(asOwnerOf: board, isOpen ? [] : .essential) { database in
      let changed = try database.run(
        "UPDATE boards SET is_past_open = ?1 WHERE id = ?2 AND is_past_open != ?1", .bool(isOpen),
        .text(board))
      if changed > 0 { try BoardRows(database: database, id: board).insert(entry) }
    }
  }

  /// Hides the events before `time` at once, and has them deleted. Returns the last of them.
  package func erasePast(of board: String, before time: Int, recording entry: AuditEntry)
    async throws(StorageError) -> Int
  {
    let seq = try await write(asOwnerOf: board, .essential) { database in
      let rows = BoardRows(database: database, id: board)
      guard let progress = try rows.progress() else { return 0 }
      let seq = try rows.lastSeq(among: progress.pastSeq + 1..<progress.seq + 1, before: time)
      guard seq > progress.pastSeq else { return seq }
      try database.send(
        "UPDATE boards SET past_seq = ?, past_time = ? WHERE id = ?", .int(seq),
        .int(min(time, entry.time)), rows.board)
      try rows.insert(entry)
      return seq
    }
    maintenance.schedule(board)
    return seq
  }
}

extension BoardRows {
  fileprivate func pastExtent() throws -> PastExtent? {
    try database.first(
      """
      SELECT seq, past_seq, past_time, is_past_open, created,
        (SELECT min(seq) FROM checkpoints WHERE board = id)
      FROM boards WHERE id = ?
      """, board
    ) { row in
      let first = max(row.int(1), row.int(5))
      let (beginning, time): (PastExtent.Beginning, Int?) =
        if first == 0 {
          (.made, min(row.int(4), try self.time(of: 1) ?? .max))
        } else if first == row.int(1) {
          (.erased, row.int(2))
        } else {
          (.upgraded, try self.time(of: first))
        }
      return PastExtent(
        firstSeq: first, firstTime: time ?? row.int(4), beginning: beginning, seq: row.int(0),
        erasedSeq: row.int(1), isOpenToViewers: row.int(3) == 1)
    }
  }
}
