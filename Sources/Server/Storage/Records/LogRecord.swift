import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

/// One entry of a board's log, encoded. Decoding is left until the connection is free for others.
///
/// The event is kept as clients get it, since protocol 1 never changes and it can then be sent as
/// it is.
struct LogRecord: Sendable {
  /// SQLite reads the whole of a row to compare its key, so a large one would slow its neighbours.
  static let largestInline = 8 << 10

  let seq: Int
  let cause: String
  /// The ids of the items that the event is about, each between spaces.
  var subjects: [UInt8]
  var reversal: [UInt8]
  var event: [UInt8]
  /// Only a large entry has one, so that the activity feed need not read it.
  var summary: [UInt8]?

  var byteCount: Int { reversal.count + event.count }

  func decoded() throws -> LogEntry {
    guard let cause = LogEntry.Cause(rawValue: cause) else {
      throw StorageError("an event has an unknown cause")
    }
    return LogEntry(
      event: try Event(decoding: event), cause: cause, reversal: try [Reversal](decoding: reversal))
  }

  func summarized() throws -> EventSummary {
    try summary.map(EventSummary.init(decoding:)) ?? EventSummary(decoded())
  }
}

extension LogRecord {
  init(_ entry: LogEntry, encodedEvent: [UInt8]? = nil) {
    self.init(
      seq: entry.event.seq, cause: entry.cause.rawValue, subjects: IDList.encoded(entry.subjects),
      reversal: entry.reversal.encoded(), event: encodedEvent ?? entry.event.encoded())
    if byteCount + subjects.count > Self.largestInline { summary = EventSummary(entry).encoded() }
  }
}

/// Ids as a column holds them: each between spaces, so that SQL can look for one.
enum IDList {
  static func encoded(_ ids: some Sequence<ItemID>) -> [UInt8] {
    var bytes = [UInt8(ascii: " ")]
    for id in ids {
      bytes += id.rawValue.utf8
      bytes.append(UInt8(ascii: " "))
    }
    return bytes
  }

  static func decoded(_ bytes: [UInt8]) -> [ItemID] {
    bytes.split(separator: UInt8(ascii: " "))
      .map { ItemID(rawValue: String(decoding: $0, as: UTF8.self)) }
  }
}
