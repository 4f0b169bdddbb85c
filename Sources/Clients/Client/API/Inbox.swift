import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A page of an account's notices.
public struct Inbox: Equatable, Sendable {
  public struct Notice: Equatable, Sendable {
    public let id: Int
    public let boardID: String
    public let boardTitle: String
    public let item: ItemID
    /// `mention`, `assigned`, `comment` or `due`. A later server may have more.
    public let kind: String
    /// A sentence for a person. It quotes what others wrote.
    public let text: String
    /// An RFC 3339 instant.
    public let at: String
    public let isRead: Bool
  }

  /// Newest first.
  public let notices: [Notice]
  public let hasMore: Bool
  /// In the whole inbox, not only on this page.
  public let unreadCount: Int
}

extension Inbox: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      notices: try object.required("notices"), hasMore: try object.required("more"),
      unreadCount: try object.required("unread"))
  }
}

extension Inbox.Notice: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      id: try object.required("id"), boardID: try object.required("board"),
      boardTitle: try object.required("boardTitle"), item: try object.required("item"),
      kind: try object.required("kind"), text: try object.required("text"),
      at: try object.required("at"), isRead: try object.required("read"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("id", id)
      $0.member("board", boardID)
      $0.member("boardTitle", boardTitle)
      $0.member("item", item)
      $0.member("kind", kind)
      $0.member("text", text)
      $0.member("at", at)
      $0.member("read", isRead)
    }
  }
}
