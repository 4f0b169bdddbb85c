import LiftboardCore

/// A link to a board, `BASE/b/BOARD#KEY`. Printing one leaves out the key.
public struct BoardLink: Hashable, Sendable, CustomStringConvertible {
  public let server: ServerAddress
  public let boardID: String
  public let key: String

  public init(_ url: String) throws(ClientError) {
    var server = try ServerAddress(url)
    let segments = server.path.split(separator: "/")
    guard segments.dropLast().last == "b", let id = segments.last.map(String.init),
      ItemID(rawValue: id).isWellFormed
    else {
      throw ClientError(.invalid, "That is no link to a board, which ends in /b/BOARD#KEY.")
    }
    guard let key = url.fragment else {
      throw ClientError(
        .invalid, "The link has no #KEY at its end. Copy it from Share, not from the address bar.")
    }
    server.path = segments.dropLast(2).map { "/\($0)" }.joined()
    self.init(server: server, boardID: id, key: key)
  }

  public init(server: ServerAddress, boardID: String, key: String) {
    self.server = server
    self.boardID = boardID
    self.key = key
  }

  /// The whole link, with its key.
  public var url: String { "\(description)#\(key)" }

  /// The link to one card. It has no key, so it opens only for someone who has the board.
  public func url(of card: ItemID) -> String { "\(description)?card=\(card)" }

  public var description: String { "\(server)/b/\(boardID)" }

  var route: String { "/api/boards/\(boardID)" }
}

extension String {
  /// What follows a URL's `#`, if anything does.
  package var fragment: String? {
    let fragment = drop { $0 != "#" }.dropFirst()
    return fragment.isEmpty ? nil : String(fragment)
  }
}
