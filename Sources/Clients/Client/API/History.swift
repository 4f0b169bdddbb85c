import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol

/// A page of comments or of activity, newest first.
public struct HistoryPage<Entry: Sendable>: Sendable {
  public let entries: [Entry]
  /// Whether there are older ones.
  public let hasMore: Bool
}

extension BoardAPI {
  /// A card's newest comments, or those before the one with this id.
  public func comments(on card: ItemID, before id: Int? = nil, limit: Int = 50)
    async throws(ClientError) -> HistoryPage<Comment>
  {
    try await history("comments", of: card, before: id, limit: limit, cursor: \.id)
  }

  /// The latest activity of an item or of the whole board, or that before this `seq`.
  public func activity(of item: ItemID? = nil, before seq: Int? = nil, limit: Int = 50)
    async throws(ClientError) -> HistoryPage<Activity>
  {
    try await history("activity", of: item, before: seq, limit: limit, cursor: \.seq)
  }

  /// Asks as often as it takes to have `limit` entries, since the server's pages are short.
  private func history<Entry: JSONReadable>(
    _ name: String, of item: ItemID?, before start: Int?, limit: Int, cursor: (Entry) -> Int
  ) async throws(ClientError) -> HistoryPage<Entry> {
    var (entries, hasMore) = ([Entry](), true)
    while hasMore, entries.count < limit {
      let query = [
        "limit=\(min(limit - entries.count, Limits.pageEntries))",
        item.map { "item=\($0.rawValue.percentEncoded)" },
        (entries.last.map(cursor) ?? start).map { "before=\($0)" },
      ]
      let answer = try await request(
        "GET", "/\(name)?" + query.compactMap(\.self).joined(separator: "&"))
      let page: [Entry] = try endpoint.decode(answer, member: name)
      entries += page
      hasMore = try endpoint.decode(answer, member: "more") && !page.isEmpty
    }
    return HistoryPage(entries: entries, hasMore: hasMore)
  }
}
