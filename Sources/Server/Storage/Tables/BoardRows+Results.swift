import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

extension BoardRows {
  func insert(_ stored: StoredResult, for key: OpKey, at time: Int) throws {
    let result = stored.result
    try database.run(
      "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", board,
      .text(key.peer.rawValue), .text(key.id), .text(result.status.rawValue), .int(result.seq),
      .bool(stored.reversal != nil),
      result.refusals.isEmpty ? .null : .json(result.refusals.map(RefusalRecord.init).encoded()),
      .int(time))
  }

  func results(for query: ResultQuery) throws -> [OpKey: StoredResult] {
    var results: [OpKey: StoredResult] = [:]
    for key in query.ops { results[key] = try result(for: key, withReversal: false) }
    for key in query.undone { results[key] = try result(for: key, withReversal: true) }
    return results
  }

  private func result(for key: OpKey, withReversal: Bool) throws -> StoredResult? {
    try database.first(
      """
      SELECT status, seq, refusals, has_event FROM results WHERE board = ? AND peer = ? AND op = ?
      """, board, .text(key.peer.rawValue), .text(key.id)
    ) { row in
      let refusals = row.isNull(2) ? [] : try [RefusalRecord](decoding: row.bytes(2))
      let result = OpResult(
        id: key.id, status: try OpResult.Status(json: .string(row.text(0))), seq: row.int(1),
        refusals: refusals.map(\.refusal))
      return StoredResult(
        result, reversal: withReversal && row.int(3) == 1 ? try reversal(of: result.seq) : nil)
    }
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
      SELECT peer, op, refusals FROM results INDEXED BY results_with_refusals
      WHERE board = ? AND seq <= ? AND refusals IS NOT NULL AND instr(refusals, '“')
      """, rows.board, .int(seq)
    ) { row in
      let old = try [RefusalRecord](decoding: row.bytes(2))
      let new = old.map(change)
      if new != old { changed.append((.text(row.text(0)), .text(row.text(1)), new.encoded())) }
      return true
    }
    for (peer, op, refusals) in changed {
      try add(bytes: refusals.count) {
        try $0.database.run(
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
          try $0.database.run(
            "DELETE FROM results WHERE board = ? AND peer = ? AND op = ?", $0.board, peer, op)
        }
      }
    }
  }
}
