/// The public name of a client. It is derived from the client's secret, and does not reveal it.
public struct PeerID: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  /// The author of what a board does by itself when the time comes.
  package static let server = PeerID(rawValue: "server")
}

/// Who did something. A guest's name is self-chosen, and proves nothing.
public struct Author: Hashable, Sendable {
  public let peer: PeerID
  public let name: String
  /// The id of their account. Nil for a guest.
  public let account: String?

  package init(peer: PeerID, name: String, account: String? = nil) {
    self.account = account
    self.peer = peer
    self.name = name
  }
}
