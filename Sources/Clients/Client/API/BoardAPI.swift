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

  public func export(as format: ExportFormat) async throws(ClientError) -> [UInt8] {
    try await request("GET", "/export?format=\(format.rawValue)")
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

  /// Undoes an op of a client that has left. The result's id names the undo, for a redo.
  package func undo(_ op: String, ofClient secret: String, as name: String)
    async throws(ClientError) -> OpResult
  {
    let posted = PostedOp(Op(id: Secret.text(length: 12), .undo(op)), client: secret, name: name)
    return try endpoint.decode(await request("POST", "/ops", body: RequestBody(posted.encoded())))
  }

  @discardableResult
  func request(
    _ method: String, _ path: String, body: RequestBody? = nil,
    progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> [UInt8] {
    try await endpoint.request(
      method, link.route + path, key: link.key, body: body, progress: progress)
  }

  private func link(withKey key: String) -> BoardLink {
    BoardLink(server: link.server, boardID: link.boardID, key: key)
  }
}
