import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// A row of `events`. Decoding is left until the connection is free for others.
struct EncodedEntry: Sendable {
  let cause: String
  let reversal: [UInt8]
  let event: [UInt8]

  /// From the columns `cause, reversal, event`.
  fileprivate init(_ row: Row) {
    (cause, reversal, event) = (row.text(0), row.bytes(1), row.bytes(2))
  }

  func decoded() throws -> LogEntry {
    guard let cause = LogEntry.Cause(rawValue: cause) else {
      throw StorageError("an event has an unknown cause")
    }
    return LogEntry(
      event: try Event(decoding: event), cause: cause, reversal: try [Reversal](decoding: reversal))
  }
}

extension BoardRows {
  func insert(_ record: Batch.Record) throws {
    let entry = record.entry
    var subjects = " "
    for item in entry.subjects { subjects += "\(item) " }
    try database.run(
      "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", board, .int(entry.event.seq),
      .text(entry.cause.rawValue), .text(subjects), .json(entry.reversal.encoded()),
      .json(record.encodedEvent))
  }

  func entries(after seq: Int) throws -> [EncodedEntry] {
    try database.rows(
      "SELECT cause, reversal, event FROM events WHERE board = ? AND seq > ? ORDER BY seq", board,
      .int(seq), map: EncodedEntry.init)
  }

  /// Newest first: those about `item`, or all.
  func entries(about item: ItemID?, before seq: Int, limit: Int) throws -> [EncodedEntry] {
    try database.rows(
      """
      SELECT cause, reversal, event FROM events
      WHERE board = ? AND seq < ? AND instr(subjects, ?) ORDER BY seq DESC LIMIT ?
      """, board, .int(seq), .text(item.map { " \($0) " } ?? " "), .int(limit),
      map: EncodedEntry.init)
  }

  /// As many of the last events as a room keeps for clients that resume, oldest first.
  func recentEvents() throws -> [[UInt8]] {
    var (events, byteCount) = ([[UInt8]](), 0)
    try database.scan("SELECT event FROM events WHERE board = ? ORDER BY seq DESC", board) { row in
      let event = row.bytes(0)
      byteCount += event.count
      guard byteCount <= Limits.resumableBytes else { return false }
      events.append(event)
      return events.count < Limits.resumableEvents
    }
    return events.reversed()
  }

  /// Takes what people wrote on deleted items out of the log.
  func forget(_ items: Set<ItemID>) throws {
    guard !items.isEmpty else { return }
    // For one item, which is the usual case, SQLite does the sifting.
    let wanted = items.count == 1 ? items.map { " \($0) " }[0] : " "
    var seqs: [Int] = []
    try database.scan(
      "SELECT seq, subjects FROM events WHERE board = ? AND instr(subjects, ?)", board,
      .text(wanted)
    ) { row in
      let subjects = row.bytes(1).split(separator: UInt8(ascii: " ")).lazy
        .map { ItemID(rawValue: String(decoding: $0, as: UTF8.self)) }
      if subjects.contains(where: items.contains) { seqs.append(row.int(0)) }
      return true
    }
    for seq in seqs { try rewriteEntry(seq) { $0.forgetting(items) } }
  }

  func rewriteEntry(_ seq: Int, _ change: (LogEntry) -> LogEntry) throws {
    guard let old = try entry(seq), case let new = change(old), new != old else { return }
    try database.run(
      "UPDATE events SET reversal = ?, event = ? WHERE board = ? AND seq = ?",
      .json(new.reversal.encoded()), .json(new.event.encoded()), board, .int(seq))
  }

  func entry(_ seq: Int) throws -> LogEntry? {
    try database.first(
      "SELECT cause, reversal, event FROM events WHERE board = ? AND seq = ?", board, .int(seq),
      map: EncodedEntry.init)?.decoded()
  }
}
