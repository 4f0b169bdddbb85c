import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON

/// A large entry's document has its subjects as part 0, its reversal as part 1, and then its event.
extension BoardRows {
  static let insertEvents = BulkStatement(
    sqlite: "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    postgres: "INSERT INTO events SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?)")

  /// Writes the record's document, if it is large. Returns its values for ``insertEvents``.
  func prepareEvent(_ record: LogRecord) throws -> [Value] {
    let document = try record.summary.map { _ in
      try SlicedWrites(inTransactionOf: self).insertDocument(of: record)
    }
    return try prepareEvent(record, in: document)
  }

  func record(_ seq: Int) throws -> LogRecord? {
    try records(after: seq - 1, limit: 1).first { $0.seq == seq }
  }

  /// Oldest first. It stops after the record that passes `byteLimit`.
  func records(after seq: Int, limit: Int = .max, byteLimit: Int = .max) throws -> [LogRecord] {
    var (records, byteCount) = ([LogRecord](), 0)
    try database.scan(
      """
      SELECT seq, cause, subjects, reversal, event, summary, document FROM events
      WHERE board = ? AND seq > ? ORDER BY seq LIMIT ?
      """, board, .int(seq), .int(limit)
    ) { row in
      let record = try whole(row)
      records.append(record)
      byteCount += record.byteCount
      return byteCount < byteLimit
    }
    return records
  }

  /// Visits each entry in order, and holds only a few at a time.
  func replay(after start: Int, through end: Int, visit: (LogEntry) throws -> Void) throws {
    var seq = start
    while seq < end {
      let records = try records(after: seq, limit: end - seq, byteLimit: Limits.pageBytes)
      guard !records.isEmpty, records.last?.seq == seq + records.count else {
        throw StorageError("its log lacks an event after \(seq)")
      }
      for record in records { try visit(record.decoded()) }
      seq += records.count
    }
  }

  /// Enough of a record for ``LogRecord/summarized()``. It never reads a document.
  func abridgedRecord(_ seq: Int) throws -> LogRecord? {
    try database.first(
      """
      SELECT seq, cause, subjects, reversal, event, summary FROM events WHERE board = ? AND seq = ?
      """, board, .int(seq), map: LogRecord.init)
  }

  func reversal(of seq: Int) throws -> [Reversal]? {
    try database.first(
      "SELECT reversal, document FROM events WHERE board = ? AND seq = ?", board, .int(seq)
    ) { try [Reversal](decoding: $0.isNull(1) ? $0.bytes(0) : part(1, ofDocument: $0.int(1))) }
  }

  /// As many of the last events as a room keeps for clients that resume, oldest first.
  func recentEvents() throws -> [[UInt8]] {
    var (events, byteCount) = ([[UInt8]](), 0)
    try database.scan(
      """
      SELECT event, document FROM events
      WHERE board = ?1 AND seq > (SELECT past_seq FROM boards WHERE id = ?1) ORDER BY seq DESC
      """, board
    ) { row in
      let event =
        row.isNull(1)
        ? row.bytes(0)
        : try parts(ofDocument: row.int(1)).dropFirst(2).reduce(into: []) { $0 += $1 }
      byteCount += event.count
      guard byteCount <= Limits.resumableBytes else { return false }
      events.append(event)
      return events.count < Limits.resumableEvents
    }
    return events.reversed()
  }

  fileprivate func prepareEvent(_ record: LogRecord, in document: Int?) throws -> [Value] {
    if let document { try setDocument(document, isLive: true) }
    func inline(_ bytes: [UInt8]) -> Value { document == nil ? .json(bytes) : .text("") }
    return [
      board, .int(record.seq), .text(record.cause), inline(record.subjects),
      inline(record.reversal), inline(record.event), .int(document), .json(record.summary),
    ]
  }

  private func whole(_ row: Row) throws -> LogRecord {
    var record = LogRecord(row)
    guard !row.isNull(6) else { return record }
    let parts = try parts(ofDocument: row.int(6))
    guard parts.count > 2 else { throw StorageError("its event \(record.seq) lacks a part") }
    (record.subjects, record.reversal) = (parts[0], parts[1])
    record.event = Array(parts.dropFirst(2).joined())
    return record
  }
}

extension SlicedWrites {
  /// Puts a record in the place of the one with its `seq`.
  func replace(_ record: LogRecord) throws {
    let document = try record.summary.map { _ in try insertDocument(of: record) }
    try add(rows: 2, bytes: document == nil ? record.byteCount : 0) { rows in
      let (database, seq) = (rows.database, Value.int(record.seq))
      try database.send(
        """
        UPDATE documents SET is_live = FALSE
        WHERE id = (SELECT document FROM events WHERE board = ? AND seq = ?)
        """, rows.board, seq)
      try database.send("DELETE FROM events WHERE board = ? AND seq = ?", rows.board, seq)
      try database.send(BoardRows.insertEvents, each: [rows.prepareEvent(record, in: document)])
    }
  }

  fileprivate func insertDocument(of record: LogRecord) throws -> Int {
    let size = Self.sliceBytes
    return try insertDocument(partCount: 2 + (record.event.count + size - 1) / size) { number in
      switch number {
      case 0: record.subjects
      case 1: record.reversal
      default: Array(record.event[((number - 2) * size)...].prefix(size))
      }
    }
  }
}

extension LogRecord {
  fileprivate init(_ row: Row) {
    self.init(
      seq: row.int(0), cause: row.text(1), subjects: row.bytes(2), reversal: row.bytes(3),
      event: row.bytes(4), summary: row.isNull(5) ? nil : row.bytes(5))
  }
}
