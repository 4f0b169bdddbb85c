import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

extension BoardRows {
  static let insertResults = BulkStatement(
    sqlite: "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    postgres: """
      INSERT INTO results SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (board, peer, op) DO UPDATE SET (status, seq, has_event, refusals, time) =
        (excluded.status, excluded.seq, excluded.has_event, excluded.refusals, excluded.time)
      """)

  /// For ``insertResults``.
  func values(of stored: StoredResult, for key: OpKey, at time: Int) -> [Value] {
    let result = stored.result
    let refusals = result.refusals.isEmpty ? nil : result.refusals.map(RefusalRecord.init).encoded()
    return [
      board, .text(key.peer.rawValue), .text(key.id), .text(result.status.rawValue),
      .int(result.seq), .bool(stored.reversal != nil), .json(refusals), .int(time),
    ]
  }
}

extension Database {
  /// `LIMIT` makes PostgreSQL use the index, whatever it guesses of the table's size.
  private static let findResults = BulkStatement(
    sqlite: """
      SELECT status, seq, refusals, has_event, ?4 FROM results
      WHERE board = ?1 AND peer = ?2 AND op = ?3
      """,
    postgres: """
      SELECT found.*, place FROM unnest(?, ?, ?, ?) AS wanted (board, peer, op, place), LATERAL (
        SELECT status, seq, refusals, has_event FROM results
        WHERE (board, peer, op) = (wanted.board, wanted.peer, wanted.op) LIMIT 1) AS found
      """)

  /// The answer to each of the queries.
  func results(for queries: [(board: String, query: ResultQuery)]) throws -> [[OpKey: StoredResult]]
  {
    var wanted: [(query: Int, key: OpKey, isUndone: Bool)] = []
    for (index, (_, query)) in queries.enumerated() {
      wanted += query.ops.map { (index, $0, false) } + query.undone.map { (index, $0, true) }
    }
    let values = wanted.enumerated().map { place, op -> [Value] in
      [.text(queries[op.query].board), .text(op.key.peer.rawValue), .text(op.key.id), .int(place)]
    }
    var answers = [[OpKey: StoredResult]](repeating: [:], count: queries.count)
    try visit(Self.findResults, each: values) { row in
      let (query, key, isUndone) = wanted[row.int(4)]
      guard isUndone || answers[query][key] == nil else { return }
      let refusals = row.isNull(2) ? [] : try [RefusalRecord](decoding: row.bytes(2))
      let result = OpResult(
        id: key.id, status: try OpResult.Status(json: .string(row.text(0))), seq: row.int(1),
        refusals: refusals.map(\.refusal))
      let rows = BoardRows(database: self, id: queries[query].board)
      answers[query][key] = StoredResult(
        result, reversal: isUndone && row.int(3) == 1 ? try rows.reversal(of: result.seq) : nil)
    }
    return answers
  }
}

extension SlicedWrites {
  /// Takes the titles of deleted items out of the stored refusals.
  func eraseFromRefusals(_ erasure: Erasure, reading rows: BoardRows) throws {
    guard !erasure.items.isEmpty else { return }
    try changeRefusals(through: erasure.seq, reading: rows) { $0.erasing(erasure.items) }
  }

  /// Rewrites the stored refusals that quote a title.
  func changeRefusals(
    through seq: Int, reading rows: BoardRows, _ change: (RefusalRecord) -> RefusalRecord
  ) throws {
    var changed: [(peer: Value, op: Value, refusals: [UInt8])] = []
    try rows.database.scan(
      """
      SELECT peer, op, refusals FROM results
      WHERE board = ? AND seq <= ? AND refusals IS NOT NULL AND instr(refusals, '“') > 0 ORDER BY seq
      """, rows.board, .int(seq)
    ) { row in
      let old = try [RefusalRecord](decoding: row.bytes(2))
      let new = old.map(change)
      if new != old { changed.append((.text(row.text(0)), .text(row.text(1)), new.encoded())) }
      return true
    }
    for (peer, op, refusals) in changed {
      try add(bytes: refusals.count) {
        try $0.database.send(
          "UPDATE results SET refusals = ? WHERE board = ? AND peer = ? AND op = ?",
          .json(refusals), $0.board, peer, op)
      }
    }
  }

  func deleteResults(before time: Int, reading rows: BoardRows) throws {
    var last = (peer: Value.text(""), op: Value.text(""))
    while true {
      let page = try rows.database.rows(
        """
        SELECT peer, op, length(refusals) FROM results
        WHERE board = ? AND (peer, op) > (?, ?) AND time < ? ORDER BY peer, op LIMIT 1000
        """, rows.board, last.peer, last.op, .int(time)
      ) { (peer: Value.text($0.text(0)), op: Value.text($0.text(1)), size: $0.int(2)) }
      guard let end = page.last else { return try flush() }
      last = (end.peer, end.op)
      for (peer, op, size) in page {
        try add(bytes: size) {
          try $0.database.send(
            "DELETE FROM results WHERE board = ? AND peer = ? AND op = ?", $0.board, peer, op)
        }
      }
    }
  }
}
