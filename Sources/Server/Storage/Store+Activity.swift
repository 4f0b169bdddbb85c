import LiftboardCore
import LiftboardWording

/// Which events a reader of the activity wants. What is nil narrows nothing.
package struct ActivityQuery: Sendable {
  package var item: ItemID?
  package var name: String?
  package var account: String?
  /// In seconds since 1970. `from` is included, and `to` is not.
  package var from: Int?
  package var to: Int?

  package init(item: ItemID? = nil) { self.item = item }
}

extension Store {
  /// How much of the log one read looks through, before other reads get their turn.
  private static let eventsPerRead = 2000

  /// The log before `seq`, newest first. A summary can still have a deleted item's title, which
  /// ``Narrator`` leaves out.
  package func summaries(
    on board: String, matching query: ActivityQuery, before seq: Int, limit: Int
  )
    async throws(StorageError) -> ResultPage<EventSummary>
  {
    var unread = try await readers.read(board: board) { try $0.seqs(within: query, before: seq) }
    var found: [LogRecord] = []
    while found.count <= limit, !unread.isEmpty {
      let (records, end) = try await readers.read(board: board) {
        [unread, wanted = limit + 1 - found.count] rows in
        let (seqs, end) = try Self.next(wanted, matching: query, among: unread, in: rows)
        return (try seqs.compactMap(rows.abridgedRecord), end)
      }
      found += records
      unread = unread.lowerBound..<end
    }
    return try await offloadStoring { [found] in
      ResultPage(
        entries: try found.prefix(limit).map { try $0.summarized() }, hasMore: found.count > limit)
    }
  }

  /// Looks through the newest part of `seqs`. Returns what it found, and where that part begins.
  private static func next(
    _ count: Int, matching query: ActivityQuery, among seqs: Range<Int>, in rows: BoardRows
  ) throws -> (seqs: [Int], end: Int) {
    func matches(_ seqs: Range<Int>) throws -> [Int] {
      try rows.seqs(among: seqs, name: query.name, account: query.account, limit: count)
    }
    guard let item = query.item else {
      let part = seqs.suffix(eventsPerRead)
      return (try matches(part), part.lowerBound)
    }
    let about = try rows.seqs(about: item, before: seqs.upperBound, limit: count)
      .filter(seqs.contains)
    return (try about.flatMap { try matches($0..<$0 + 1) }, about.last ?? seqs.lowerBound)
  }
}

extension BoardRows {
  fileprivate func seqs(within query: ActivityQuery, before seq: Int) throws -> Range<Int> {
    guard let progress = try progress() else { return 0..<0 }
    let all = (progress.pastSeq + 1..<progress.seq + 1).clamped(to: .min..<max(seq, 1))
    let start = try query.from.map { try lastSeq(among: all, before: $0) + 1 } ?? all.lowerBound
    let end = try query.to.map { try lastSeq(among: all, before: $0) + 1 } ?? all.upperBound
    return min(start, end)..<end
  }
}
