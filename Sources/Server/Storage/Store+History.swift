import LiftboardCore
import LiftboardRecords
import LiftboardWording

/// Some of a long list.
package struct ResultPage<Entry: Sendable>: Sendable {
  package var entries: [Entry] = []
  package var hasMore = false

  /// Returns false, and adds nothing, if the page is full.
  mutating func append(_ entry: Entry, upTo limit: Int) -> Bool {
    hasMore = entries.count >= limit
    if !hasMore { entries.append(entry) }
    return !hasMore
  }
}

/// An event of the log, without what has since been deleted for good.
package struct PastEvent: Sendable {
  /// As clients get it.
  package let encoded: [UInt8]
  package let summary: EventSummary
}

extension Store {
  /// The log after `seq`, oldest first. A page ends early once it has ``Limits/pageBytes``. It leaves
  /// out the events that an owner has erased.
  package func events(on board: String, after seq: Int, limit: Int) async throws(StorageError)
    -> ResultPage<PastEvent>
  {
    let (records, erasure, last) = try await readers.read(board: board) { rows in
      let progress = try rows.progress()
      let records = try rows.records(
        after: max(seq, progress?.pastSeq ?? 0), limit: limit, byteLimit: Limits.pageBytes)
      return (records, records.isEmpty ? Erasure() : try rows.pendingErasure(), progress)
    }
    return try await offloadStoring {
      let events = try records.map { stored in
        let record = try erasure.applied(to: stored) ?? stored
        return PastEvent(encoded: record.event, summary: try record.summarized())
      }
      return ResultPage(entries: events, hasMore: records.last?.seq ?? .max < last?.seq ?? 0)
    }
  }

  /// A card's comments before the one with this id, newest first.
  package func comments(on card: ItemID, of board: String, before id: Int, limit: Int)
    async throws(StorageError) -> ResultPage<Comment>
  {
    try await readers.read(board: board) { try $0.comments(on: card, before: id, limit: limit) }
  }

  /// A card's comments after the one with this id, oldest first.
  package func comments(on card: ItemID, of board: String, after id: Int, limit: Int)
    async throws(StorageError) -> ResultPage<Comment>
  {
    try await readers.read(board: board) { try $0.comments(on: card, after: id, limit: limit) }
  }

  /// A page for each cursor, oldest first. It answers no more cursors once it has 256 KB of text.
  package func comments(from cursors: [CommentCursor], of board: String, limit: Int)
    async throws(StorageError) -> [[Comment]]
  {
    try await readers.read(board: board) { rows in
      var (pages, room) = ([[Comment]](), 256 << 10)
      for cursor in cursors where room > 0 {
        let before = max(cursor.nextID, .min + 1) - 1
        let page = try rows.comments(on: cursor.card, after: before, limit: limit).entries
        room -= page.reduce(0) { $0 + $1.text.utf8.count }
        pages.append(page)
      }
      return pages
    }
  }
}
