import LiftboardCore
import LiftboardHTTP

/// A link to a board, `BASE/b/BOARD#KEY`. Printing one leaves out the key.
public struct BoardLink: Hashable, Sendable, CustomStringConvertible {
  public let server: ServerAddress
  public let boardID: String
  public let key: String
  /// Whether `key` is an account's token, which opens more than this board and is never shared.
  public private(set) var isForAccount = false

  public init(_ url: String) throws(ClientError) {
    let (server, boardID) = try Self.address(in: url)
    guard let key = url.fragment else { throw .missingKey }
    self.init(server: server, boardID: boardID, key: key)
  }

  public init(server: ServerAddress, boardID: String, key: String) {
    self.server = server
    self.boardID = boardID
    self.key = key
  }

  /// Opens the board as an account, with the role that it has there.
  public init(server: ServerAddress, boardID: String, token: String) {
    self.init(server: server, boardID: boardID, key: token)
    isForAccount = true
  }

  /// Reads `BASE/b/BOARD`, with or without a key.
  package static func address(in url: String) throws(ClientError) -> (
    server: ServerAddress, boardID: String
  ) {
    var server = try ServerAddress(url)
    let segments = server.path.split(separator: "/")
    guard segments.dropLast().last == "b", let id = segments.last.map(String.init),
      ItemID(rawValue: id).isWellFormed
    else {
      throw ClientError(.invalid, "That is no link to a board, which ends in /b/BOARD#KEY.")
    }
    server.path = segments.dropLast(2).map { "/\($0)" }.joined()
    return (server, id)
  }

  /// The whole link, with its key. An account's token is left out.
  public var url: String { isForAccount ? description : "\(description)#\(key)" }

  /// The link to one card. It has no key, so it opens only for someone who has the board.
  public func url(of card: ItemID) -> String { "\(description)?card=\(card)" }

  public var description: String { "\(server)/b/\(boardID)" }

  var route: String { "/api/boards/\(boardID)" }
}

extension String {
  /// The card that a link opens: an id, or a number such as `#42`.
  package var linkedCard: String? {
    let query = prefix { $0 != "#" }.drop { $0 != "?" }
    return RequestHead("GET", "/\(query)").query("card").flatMap { $0.isEmpty ? nil : $0 }
  }

  /// What follows a URL's `#`, if anything does.
  package var fragment: String? {
    let fragment = drop { $0 != "#" }.dropFirst()
    return fragment.isEmpty ? nil : String(fragment)
  }
}
