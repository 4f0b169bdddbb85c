import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol

/// An account's boards and notices, with one of its tokens.
public struct AccountAPI: Sendable {
  private let endpoint: Endpoint
  private let token: String
  /// The routes that make boards take a token in place of the admin key.
  private let maker: AdminAPI

  public init(server: ServerAddress, token: String, options: ClientOptions = ClientOptions())
    throws(ClientError)
  {
    self.init(try Endpoint(server, options: options), token: token)
  }

  init(_ endpoint: Endpoint, token: String) {
    self.endpoint = endpoint
    self.token = token
    maker = AdminAPI(endpoint, key: token)
  }

  // MARK: Boards

  /// Each has one link, which is the account's own, under the account's role.
  public func boards() async throws(ClientError) -> [BoardListing] {
    let answer = try await endpoint.request("GET", "/api/me/boards", key: token)
    let entries: [JSONObject] = try endpoint.decode(answer, member: "boards")
    return try endpoint.reading { () throws(JSONError) in
      try entries.map { entry throws(JSONError) in
        try listing(
          entry.required("id"), titled: entry.required("title"), as: entry.required("role"))
      }
    }
  }

  /// Makes an empty board that the account owns. Its links are off.
  public func makeBoard(titled title: String) async throws(ClientError) -> BoardListing {
    try await makeBoard(titled: title, from: nil)
  }

  /// As ``AdminAPI/makeBoard(titled:from:)``, but the account owns the board.
  public func makeBoard(titled title: String, from template: BoardTemplate?)
    async throws(ClientError) -> BoardListing
  {
    listing(try await maker.makeBoard(titled: title, from: template).id, titled: title, as: .owner)
  }

  /// As ``AdminAPI/importBoard(from:dates:progress:)``, but the account owns the board.
  public func importBoard(
    from file: OutgoingFile, dates: DateOrder? = nil, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> (board: BoardListing, report: ImportSummary) {
    let (board, report) = try await maker.importBoard(from: file, dates: dates, progress: progress)
    return (listing(board.id, titled: board.title, as: .owner), report)
  }

  /// As ``AdminAPI/importBoard(from:options:progress:)``, but the account owns the board.
  public func importBoard(
    from file: OutgoingFile, options: ImportOptions, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> (board: BoardListing, report: ImportSummary) {
    let (board, report) = try await maker.importBoard(
      from: file, options: options, progress: progress)
    return (listing(board.id, titled: board.title, as: .owner), report)
  }

  /// As ``AdminAPI/previewImport(of:options:progress:)``.
  public func previewImport(
    of file: OutgoingFile, options: ImportOptions = ImportOptions(),
    progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> JSON {
    try await maker.previewImport(of: file, options: options, progress: progress)
  }

  // MARK: Notices

  /// The newest notices, or those older than the one with the id `before`.
  public func inbox(before: Int? = nil, limit: Int = 50) async throws(ClientError) -> Inbox {
    let route = "/api/me/inbox?limit=\(limit)" + (before.map { "&before=\($0)" } ?? "")
    return try endpoint.decode(await endpoint.request("GET", route, key: token))
  }

  /// Marks these notices as read, and all up to `through`. Returns how many are still unread.
  @discardableResult
  public func markRead(_ ids: [Int] = [], through: Int? = nil) async throws(ClientError) -> Int {
    let body = JSONWriter.object {
      $0.member("ids", ids)
      $0.member("through", ifPresent: through)
    }
    let answer = try await endpoint.request(
      "POST", "/api/me/inbox/read", key: token, body: RequestBody(body))
    return try endpoint.decode(answer, member: "unread")
  }

  // MARK: Inside the package

  package func endToken(_ id: String, of account: String) async throws(ClientError) {
    let route = "/api/accounts/\(account.percentEncoded)/credentials/\(id.percentEncoded)"
    _ = try await endpoint.request("DELETE", route, key: token)
  }

  private func listing(_ id: String, titled title: String, as role: Role) -> BoardListing {
    let link = BoardLink(server: endpoint.address, boardID: id, token: token)
    return BoardListing(id: id, title: title, links: [role: link])
  }
}
