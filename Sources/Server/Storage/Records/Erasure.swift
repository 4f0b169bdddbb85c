import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// What has been deleted for good, and is still being erased. Readers hide it meanwhile.
package struct Erasure: Sendable {
  /// The last event that it covers.
  package internal(set) var seq = 0
  package internal(set) var items: Set<ItemID> = []
  /// The ids of removed comments, which are the `seq`s of the events that added them.
  var comments: Set<Int> = []

  var isEmpty: Bool { items.isEmpty && comments.isEmpty }

  /// The entry without the deleted text.
  package func applied(to entry: LogEntry) -> LogEntry {
    let isRemoved = entry.writtenComment.map { comments.contains($0.id) } ?? false
    return (isRemoved ? entry.forgettingComment() : entry).forgetting(items)
  }

  /// The record without the deleted text, or nil if it has none.
  func applied(to record: LogRecord) throws -> LogRecord? {
    guard !isEmpty,
      comments.contains(record.seq) || record.cause == LogEntry.Cause.editComment.rawValue
        || IDList.decoded(record.subjects).contains(where: items.contains)
    else { return nil }
    let entry = try record.decoded()
    let erased = applied(to: entry)
    return erased == entry ? nil : LogRecord(erased)
  }
}

extension Erasure {
  /// Nil if the event deletes nothing for good.
  package init?(_ record: Batch.Record) {
    guard record.deletesForGood else { return nil }
    let event = record.entry.event
    self.init(seq: event.seq, items: Set(record.removed))
    if let comment = event.comment, comment.text == nil { comments = [comment.id] }
  }
}

extension Batch.Record {
  /// A placeholder that has become an attachment was not deleted. It is erased with its file.
  var deletesForGood: Bool {
    entry.event.comment.map { $0.text == nil } == true
      || (!removed.isEmpty && entry.cause != .upload)
  }
}
