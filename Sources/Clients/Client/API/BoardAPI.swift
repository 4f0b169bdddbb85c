import LiftboardCore
import LiftboardCrypto
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol

/// One board's HTTP routes. Using them does not join the board, so nobody sees a peer.
public struct BoardAPI: Sendable {
  public enum ExportFormat: String, CaseIterable, Sendable {
    case json, csv, markdown
  }

  public let link: BoardLink

  let endpoint: Endpoint

  public init(_ link: BoardLink, options: ClientOptions = ClientOptions()) throws(ClientError) {
    self.link = link
    endpoint = try Endpoint(link.server, options: options)
  }

  public func snapshot() async throws(ClientError) -> Board {
    try (endpoint.decode(await request("GET", "")) as Snapshot).board
  }

  /// The whole board as a file. It throws `rejected` if the server has lost an attached file.
  public func export(as format: ExportFormat) async throws(ClientError) -> [UInt8] {
    let export = try await exportAvailable(as: format)
    if let warning = export.warning { throw ClientError(.rejected, warning) }
    return export.bytes
  }

  /// The board as a file, without any attached files that the server has lost.
  public func exportAvailable(as format: ExportFormat) async throws(ClientError) -> BoardExport {
    let route = link.route + "/export?format=\(format.rawValue)"
    return BoardExport(try await endpoint.response(to: "GET", route, key: link.key))
  }

  public func contents(of file: AttachedFile) async throws(ClientError) -> [UInt8] {
    try await request("GET", "/files/\(file.id.percentEncoded)")
  }

  // MARK: For the owner

  public func links() async throws(ClientError) -> [Role: BoardLink] {
    let keys: [Role: String] = try endpoint.decode(await request("GET", "/keys"), member: "keys")
    return keys.mapValues(link(withKey:))
  }

  /// The snapshot as the server wrote it.
  package func encodedSnapshot() async throws(ClientError) -> [UInt8] {
    try await request("GET", "")
  }

  /// Returns the new link. Whoever has the old one is off the board at once.
  public func replaceLink(of role: Role) async throws(ClientError) -> BoardLink {
    let answer = try await request("POST", "/keys/\(role.rawValue)", body: RequestBody([]))
    return link(withKey: try endpoint.decode(answer, member: "key"))
  }

  /// Deletes the board for good, with its comments and files.
  public func deleteBoard() async throws(ClientError) { try await request("DELETE", "") }

  // MARK: Inside the package

  /// Of use only if the link is an account's.
  package var account: AccountAPI { AccountAPI(endpoint, token: link.key) }

  /// Makes the link's account one of the board's people, if it is not yet, and returns its person.
  @discardableResult
  package func joinPeople() async throws(ClientError) -> ItemID {
    try endpoint.decode(
      await request("POST", "/person", body: RequestBody([]), isRepeatable: true), member: "person")
  }

  /// Whether the three keys open the board. Only an account is told that they do not.
  package func hasLinks() async throws(ClientError) -> Bool {
    guard link.isForAccount else { return true }
    return try endpoint.decode(await request("GET", "/members"), member: "links")
  }

  /// Undoes an op of a client that has left. The result's id names the undo, for a redo.
  package func undo(_ op: String, ofClient secret: String, as name: String)
    async throws(ClientError) -> OpResult
  {
    try await send(Op(id: Secret.text(length: 12), .undo(op)), ofClient: secret, as: name)
  }

  /// Sends an op for a client that has left. If the server has it already, this only returns the
  /// first result again.
  package func send(_ op: Op, ofClient secret: String, as name: String)
    async throws(ClientError) -> OpResult
  {
    let posted = PostedOp(op, client: secret, name: name)
    return try endpoint.decode(
      await request("POST", "/ops", body: RequestBody(posted.encoded()), isRepeatable: true))
  }

  @discardableResult
  func request(
    _ method: String, _ path: String, body: RequestBody? = nil, isRepeatable: Bool = false,
    observers: HTTPExchange.Observers = .init()
  ) async throws(ClientError) -> [UInt8] {
    try await endpoint.response(
      to: method, link.route + path, key: link.key, body: body, isRepeatable: isRepeatable,
      observers: observers
    ).body
  }

  private func link(withKey key: String) -> BoardLink {
    BoardLink(server: link.server, boardID: link.boardID, key: key)
  }
}
