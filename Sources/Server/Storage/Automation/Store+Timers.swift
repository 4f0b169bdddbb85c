import Glibc
import LiftboardCore
import LiftboardJSON
import LiftboardRecords

extension Store {
  package func boardsWithTimers(dueAt now: Int) async throws(StorageError) -> [String] {
    try await readers.read { database in
      try database.rows(
        database.either(
          sqlite: """
            SELECT id FROM boards WHERE id IN (
              SELECT board FROM timers INDEXED BY timers_by_due WHERE due <= ?1
              UNION SELECT board FROM timers INDEXED BY timers_by_check WHERE checked > ?1)
            """,
          postgres: """
            SELECT id FROM boards WHERE id IN (SELECT board FROM timers WHERE due <= ?1 OR checked > ?1)
            """), .int(now)
      ) { $0.text(0) }
    }
  }

  /// Those that have waited longest come first.
  package func timers(on board: String, dueAt now: Int, limit: Int) async throws(StorageError)
    -> [ItemTimer]
  {
    try await readers.read(board: board) { rows in
      try rows.database.rows(
        """
        SELECT item, seq, since, due FROM timers
        WHERE board = ?1 AND (due <= ?2 OR checked > ?2) ORDER BY due, item LIMIT ?3
        """, rows.board, .int(now), .int(limit)
      ) {
        ItemTimer(
          item: ItemID(rawValue: $0.text(0)), seq: $0.int(1), since: min($0.int(2), now),
          due: $0.int(3))
      }
    }
  }

  /// It changes nothing if the item's field has been set again meanwhile.
  package func save(_ timer: ItemTimer, on board: String, at now: Int) async throws(StorageError) {
    try await write(asOwnerOf: board, .repeatable) { database in
      let (board, item, seq) = (Value.text(board), Value.id(timer.item), Value.int(timer.seq))
      if let due = timer.due {
        try database.send(
          """
          UPDATE timers SET since = ?, checked = ?, due = ? WHERE board = ? AND item = ? AND seq = ?
          """, .int(timer.since), .int(now), .int(due), board, item, seq)
      } else {
        try database.send(
          "DELETE FROM timers WHERE board = ? AND item = ? AND seq = ?", board, item, seq)
      }
    }
  }

  /// When the event happened, or for 0 when the board was made. If it has been erased, this is the
  /// time of the next that is left. Nil if there is none.
  package func timeOfEvent(_ seq: Int, on board: String) async throws(StorageError) -> Int? {
    try await readers.read(board: board) { rows in
      guard seq > 0 else {
        return try rows.database.first("SELECT created FROM boards WHERE id = ?", rows.board) {
          $0.int(0)
        }
      }
      let next = try rows.database.first(
        "SELECT seq FROM events WHERE board = ? AND seq >= ? ORDER BY seq LIMIT 1", rows.board,
        .int(seq)
      ) { $0.int(0) }
      return try next.flatMap(rows.time)
    }
  }
}

extension BoardRows {
  /// Has the item looked at soon, if these fields of it set or clear something timed.
  func noteTimer(in fields: JSONObject, of item: ItemID, seq: Int, at time: Int) throws {
    guard let setting = fields.timedSetting else { return }
    if setting.isNull {
      try database.send("DELETE FROM timers WHERE board = ? AND item = ?", board, .id(item))
    } else {
      try database.send(
        """
        INSERT INTO timers VALUES (?1, ?2, ?3, ?4, ?4, ?4)
        ON CONFLICT (board, item) DO UPDATE SET seq = ?3, since = ?4, checked = ?4, due = ?4
        """, board, .id(item),
        .int(seq), .int(time))
    }
  }
}

extension SlicedWrites {
  /// For a new board, whose fields no event has set. Its schedules begin now.
  func insertTimers(of board: Board) throws {
    for id in board.ids {
      guard let fields = board[id]?.fields, fields.timedSetting != nil else { continue }
      try add { try $0.noteTimer(in: fields, of: id, seq: 0, at: time(nil)) }
    }
  }
}

extension JSONObject {
  fileprivate var timedSetting: JSON? {
    self[Field.repeat.rawValue] ?? self[Field.archiveAfter.rawValue]
  }
}
