import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// Makes and lists a server's boards, with its admin key.
public struct AdminClient: Sendable {
  private let endpoint: Endpoint
  private let key: String

  public init(server: ServerAddress, key: String, options: ClientOptions = ClientOptions())
    throws(ClientError)
  {
    self.endpoint = try Endpoint(server, options: options)
    self.key = key
  }

  /// Makes an empty board.
  public func makeBoard(titled title: String) async throws(ClientError) -> BoardListing {
    let body = RequestBody(BoardRequest(title: title).encoded())
    let answer = try await endpoint.request("POST", "/api/boards", key: key, body: body)
    return listing(try endpoint.decode(answer), title: title)
  }

  public func boards() async throws(ClientError) -> [BoardListing] {
    let answer = try await endpoint.request("GET", "/api/boards", key: key)
    return try (endpoint.decode(answer) as Catalog).boards.map { listing($0.keys, title: $0.title) }
  }

  private func listing(_ board: BoardKeys, title: String) -> BoardListing {
    let links = board.keys.mapValues {
      BoardLink(server: endpoint.address, boardID: board.id, key: $0)
    }
    return BoardListing(id: board.id, title: title, links: links)
  }
}

/// A board as its server's admin sees it.
public struct BoardListing: Equatable, Sendable {
  public let id: String
  public let title: String
  public let links: [Role: BoardLink]
}

private struct Catalog: JSONReadable {
  struct Entry: JSONReadable {
    let keys: BoardKeys
    let title: String

    init(json: JSON) throws(JSONError) {
      keys = try BoardKeys(json: json)
      title = try JSONObject(json: json).required("title")
    }
  }

  let boards: [Entry]

  init(json: JSON) throws(JSONError) { boards = try JSONObject(json: json).required("boards") }
}
