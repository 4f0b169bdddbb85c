import LiftboardCore
import LiftboardJSON

/// An account's token, with the one server that it may be sent to.
package struct Login: Sendable {
  package let server: ServerAddress
  let token: String
  let tokenID: String
  package let account: String
  package let handle: String

  package func link(to boardID: String) -> BoardLink {
    BoardLink(server: server, boardID: boardID, token: token)
  }

  package func api(options: ClientOptions) throws(ClientError) -> AccountAPI {
    try AccountAPI(server: server, token: token, options: options)
  }

  /// Ends the token on the server.
  package func end(options: ClientOptions) async throws(ClientError) {
    try await api(options: options).endToken(tokenID, of: account)
  }

  /// The account's own person. One that was deleted for good comes back with a number after its id.
  package func person(on board: Board) -> ItemID? {
    let id = "account-\(account)"
    return board.children(of: .people).last { $0.rawValue == id || $0.rawValue.hasPrefix("\(id)-") }
  }
}

extension Login: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    let address: String = try object.required("server")
    guard let server = try? ServerAddress(address) else { throw JSONError("names no server") }
    self.init(
      server: server, token: try object.required("token"), tokenID: try object.required("tokenID"),
      account: try object.required("account"), handle: try object.required("handle"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("server", server.description)
      $0.member("token", token)
      $0.member("tokenID", tokenID)
      $0.member("account", account)
      $0.member("handle", handle)
    }
  }
}
