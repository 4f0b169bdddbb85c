import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// Makes, imports and lists a server's boards, with its admin key.
public struct AdminAPI: Sendable {
  let endpoint: Endpoint
  let key: String

  public init(server: ServerAddress, key: String, options: ClientOptions = ClientOptions())
    throws(ClientError)
  {
    self.init(try Endpoint(server, options: options), key: key)
  }

  init(_ endpoint: Endpoint, key: String) {
    self.endpoint = endpoint
    self.key = key
  }

  /// Makes an empty board.
  public func makeBoard(titled title: String) async throws(ClientError) -> BoardListing {
    try await makeBoard(titled: title, from: nil)
  }

  /// Makes a board from a template. A server that has no templates makes an empty one.
  public func makeBoard(titled title: String, from template: BoardTemplate?)
    async throws(ClientError) -> BoardListing
  {
    let body = RequestBody(
      JSONWriter.object {
        $0.member("title", title)
        $0.member("template", ifPresent: template?.rawValue)
      })
    let answer = try await endpoint.request("POST", "/api/boards", key: key, body: body)
    return listing(try endpoint.decode(answer), title: title)
  }

  public func boards() async throws(ClientError) -> [BoardListing] {
    let answer = try await endpoint.request("GET", "/api/boards", key: key)
    let entries: [JSONObject] = try endpoint.decode(answer, member: "boards")
    return try endpoint.reading { () throws(JSONError) in
      try entries.map { entry throws(JSONError) in
        listing(try BoardKeys(json: .object(entry)), title: try entry.required("title"))
      }
    }
  }

  /// Makes a board from a file as Trello, Jira, a spreadsheet or Liftboard saved it.
  ///
  /// - Parameters:
  ///   - file: what to send. The server finds its format from its content.
  ///   - dates: how to read a date such as 03/04/2027.
  ///   - progress: is told how many bytes have been sent.
  public func importBoard(
    from file: OutgoingFile, dates: DateOrder? = nil, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> (board: BoardListing, report: ImportSummary) {
    var options = ImportOptions()
    options.dates = dates?.rawValue
    return try await importBoard(from: file, options: options, progress: progress)
  }

  /// The same, with all that can be said about how to read the file.
  public func importBoard(
    from file: OutgoingFile, options: ImportOptions, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> (board: BoardListing, report: ImportSummary) {
    let answer = try await endpoint.request(
      "POST", "/api/import" + options.query(for: file), key: key, body: file.body,
      progress: progress)
    let report: ImportSummary = try endpoint.decode(answer, member: "report")
    return (listing(try endpoint.decode(answer), title: report.title), report)
  }

  private func listing(_ board: BoardKeys, title: String) -> BoardListing {
    let links = board.keys.mapValues {
      BoardLink(server: endpoint.address, boardID: board.id, key: $0)
    }
    return BoardListing(id: board.id, title: title, links: links)
  }
}

/// A board as its server's admin, or an account, sees it.
public struct BoardListing: Equatable, Sendable {
  public let id: String
  public let title: String
  public let links: [Role: BoardLink]
}
