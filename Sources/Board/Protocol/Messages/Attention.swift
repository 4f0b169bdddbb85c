import LiftboardCore
import LiftboardJSON

/// What a client can show, so that the server need not send it the rest of a crowd.
public struct Attention: Equatable, Sendable {
  /// While it is false, events may come a second late, and no presence comes.
  public var isVisible: Bool
  /// The lists in view, whose hands come first. Nil stands for the whole board.
  public var lists: [ItemID]?
  /// A peer that is always sent.
  public var following: PeerID?

  public init(isVisible: Bool = true, lists: [ItemID]? = nil, following: PeerID? = nil) {
    self.isVisible = isVisible
    self.lists = lists
    self.following = following
  }
}

extension Attention: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      isVisible: try object.optional("visible") ?? true, lists: try object.optional("lists"),
      following: try object.optional("follow", as: Token.self).map { PeerID(rawValue: $0.text) })
    guard lists?.count ?? 0 <= Limits.setMembers else {
      throw JSONError("must be at most \(Limits.setMembers) ids").inside("lists")
    }
  }

  package func write(to writer: inout JSONWriter) { writer.object(writeMembers) }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("visible", isVisible)
    writer.member("lists", ifPresent: lists)
    writer.member("follow", ifPresent: following)
  }
}
