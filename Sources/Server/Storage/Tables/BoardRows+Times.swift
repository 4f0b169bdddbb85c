import LiftboardCore
import LiftboardJSON

/// Finds events by when they happened and by who made them.
extension BoardRows {
  /// The time of an event, in seconds since 1970.
  func time(of seq: Int) throws -> Int? {
    let text = try database.first(
      "SELECT coalesce(summary, event) FROM events WHERE board = ? AND seq = ?",
      board, .int(seq)
    ) { try JSONObject(decoding: $0.bytes(0))["at"]?.string }
    return text?.flatMap(Int.init(instant:))
  }

  /// The last of `seqs` that happened before `time`, or the one in front of them if none did. It
  /// takes the log to be in order of time, which it is unless the server's clock was set back.
  func lastSeq(among seqs: Range<Int>, before time: Int) throws -> Int {
    var (low, high) = (seqs.lowerBound, seqs.upperBound)
    while low < high {
      let middle = low + (high - low) / 2
      if try self.time(of: middle) ?? .min < time { low = middle + 1 } else { high = middle }
    }
    return low - 1
  }

  /// Those of `seqs` that someone with this name and account made, newest first. Nil matches any.
  func seqs(among seqs: Range<Int>, name: String?, account: String?, limit: Int) throws -> [Int] {
    let sql = database.either(
      sqlite: """
        SELECT seq FROM events WHERE board = ?1 AND seq >= ?2 AND seq < ?3
        AND (?4 IS NULL OR json_extract(?4, '$') = iif(summary IS NULL,
          json_extract(event, '$.by.name'), json_extract(summary, '$.name')))
        AND (?5 IS NULL OR ?5 = iif(summary IS NULL,
          json_extract(event, '$.by.account'), json_extract(summary, '$.account')))
        ORDER BY seq DESC LIMIT ?6
        """,
      postgres: """
        SELECT seq FROM events,
          coalesce(without_nul(summary), without_nul(event) -> 'by') AS author
        WHERE board = ?1 AND seq >= ?2 AND seq < ?3
        AND (?4 IS NULL OR without_nul(?4) #>> '{}' = author ->> 'name')
        AND (?5 IS NULL OR ?5 = author ->> 'account')
        ORDER BY seq DESC LIMIT ?6
        """)
    return try database.rows(
      sql, board, .int(seqs.lowerBound), .int(seqs.upperBound),
      .json(name.map { JSON.string($0).encoded() }), .text(account),
      .int(limit)
    ) { $0.int(0) }
  }
}
