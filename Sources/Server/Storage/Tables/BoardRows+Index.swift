import LiftboardCore

/// Finds the events that are about an item. The index is built in the background, a run of events
/// at a time, so a commit pays nothing for it. Only the short end of the log is ever scanned.
extension BoardRows {
  static let eventsPerIndexRun = 1000
  fileprivate static let subjectsPerIndexRun = 20_000

  /// Newest first.
  func seqs(about item: ItemID, before end: Int, limit: Int) throws -> [Int] {
    guard let indexed = try progress()?.indexedSeq else { return [] }
    var seqs = try database.rows(
      database.either(
        sqlite: """
          SELECT seq FROM events WHERE board = ? AND seq > ? AND seq < ? AND instr(coalesce(
            (SELECT CAST(bytes AS TEXT) FROM document_parts p
             WHERE p.document = events.document AND number = 0), subjects), ?)
          ORDER BY seq DESC LIMIT ?
          """,
        postgres: """
          SELECT seq FROM events WHERE board = ? AND seq > ? AND seq < ? AND instr(coalesce(
            (SELECT convert_from(bytes, 'UTF8') FROM document_parts p
             WHERE p.document = events.document AND number = 0), subjects), ?) > 0
          ORDER BY seq DESC LIMIT ?
          """), board, .int(indexed), .int(end), .json(IDList.encoded([item])), .int(limit)
    ) { $0.int(0) }
    try scanIndex(for: item, before: min(end, indexed + 1)) { run in
      seqs += run.reversed()
      return seqs.count < limit
    }
    return Array(seqs.prefix(limit))
  }

  /// Visits runs of `seq`s, the newest run first, for as long as `visit` returns true.
  func scanIndex(for item: ItemID, before end: Int, while visit: ([Int]) -> Bool) throws {
    try database.scan(
      """
      SELECT seqs FROM item_events WHERE board = ? AND item = ? AND first_seq < ?
      ORDER BY first_seq DESC
      """, board, .id(item), .int(end)
    ) { visit($0.text(0).split(separator: " ").compactMap { Int($0) }.filter { $0 < end }) }
  }
}

extension SlicedWrites {
  private static let saveIndexRuns = BulkStatement(
    sqlite: "INSERT OR REPLACE INTO item_events VALUES (?, ?, ?, ?)",
    postgres: """
      INSERT INTO item_events SELECT * FROM unnest(?, ?, ?, ?)
      ON CONFLICT (board, item, first_seq) DO UPDATE SET seqs = excluded.seqs
      """)

  /// Indexes the run of events that follows `seq`, and returns the last of them. If it is cut
  /// short, the next attempt writes the same rows again.
  func indexEvents(after seq: Int, reading rows: BoardRows) throws -> Int {
    var (seqs, last, subjectCount) = ([ItemID: [Int]](), seq, 0)
    try rows.database.scan(
      "SELECT seq, subjects, document FROM events WHERE board = ? AND seq > ? ORDER BY seq LIMIT ?",
      rows.board, .int(seq), .int(BoardRows.eventsPerIndexRun)
    ) { row in
      last = row.int(0)
      let subjects = row.isNull(2) ? row.bytes(1) : try rows.part(0, ofDocument: row.int(2))
      for item in IDList.decoded(subjects) where seqs[item]?.last != last {
        seqs[item, default: []].append(last)
        subjectCount += 1
      }
      return subjectCount < BoardRows.subjectsPerIndexRun
    }
    var runs = seqs.sorted { $0.key.rawValue < $1.key.rawValue }[...]
    while case let some = runs.prefix(100), !some.isEmpty {
      runs.removeFirst(some.count)
      let values = some.map { item, seqs -> [Value] in
        [rows.board, .id(item), .int(seqs[0]), .text(seqs.map(String.init).joined(separator: " "))]
      }
      try add(rows: some.count, bytes: some.reduce(0) { $0 + $1.value.count * 8 }) {
        try $0.database.send(Self.saveIndexRuns, each: values)
      }
    }
    try add { [last] in
      try $0.database.send("UPDATE boards SET indexed_seq = ? WHERE id = ?", .int(last), $0.board)
    }
    try flush()
    return last
  }
}
