import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol

/// A stretch of comments or of activity, newest first.
public struct HistoryPage<Entry: Sendable>: Sendable {
  public let entries: [Entry]
  /// Whether there are older ones.
  public let hasMore: Bool
}

/// One line of a board's activity feed.
public struct Activity: Equatable, Sendable {
  public let seq: Int
  /// An RFC 3339 instant.
  public let at: String
  public let author: String
  /// What the author did, such as: moved “Write the copy” to Done.
  public let text: String
  public let items: [ItemID]
}

extension Activity: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      seq: try object.required("seq"), at: try object.required("at"),
      author: try object.required("name"), text: try object.required("text"),
      items: try object.optional("items") ?? [])
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("seq", seq)
      $0.member("at", at)
      $0.member("name", author)
      $0.member("text", text)
      $0.member("items", items)
    }
  }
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
        "limit=\(min(limit - entries.count, Self.longestPage))",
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

  private static let longestPage = 100
}
