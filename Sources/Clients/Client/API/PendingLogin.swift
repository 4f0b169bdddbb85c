import LiftboardHTTP
import LiftboardJSON

/// A request for a token, which a person approves in a browser by typing its code.
package struct PendingLogin: Sendable {
  private static let pollInterval = Duration.seconds(1)
  /// How long the server keeps a code.
  private static let lifetime = Duration.seconds(600)

  package let code: String
  /// The page that asks for the code.
  package let url: String
  private let secret: String
  private let endpoint: Endpoint

  /// `name` is what the token is called among the account's tokens.
  package init(at server: ServerAddress, named name: String, options: ClientOptions)
    async throws(ClientError)
  {
    let endpoint = try Endpoint(server, options: options)
    let body = RequestBody(JSONWriter.object { $0.member("name", name) })
    let answer = try await endpoint.request("POST", "/api/logins", key: "", body: body)
    code = try endpoint.decode(answer, member: "code")
    url = try endpoint.decode(answer, member: "url")
    secret = try endpoint.decode(answer, member: "secret")
    self.endpoint = endpoint
  }

  /// Returns once the code is approved, and throws once it has expired.
  package func approval() async throws(ClientError) -> Login {
    let answer = try await poll()
    let token: String = try endpoint.decode(answer, member: "token")
    let session = try await endpoint.request("GET", "/api/session", key: token)
    let account: JSONObject = try endpoint.decode(session, member: "account")
    let tokenID: String = try endpoint.decode(answer, member: "id")
    return try endpoint.reading { () throws(JSONError) in
      Login(
        server: endpoint.address, token: token, tokenID: tokenID,
        account: try account.required("id"), handle: try account.required("handle"))
    }
  }

  private func poll() async throws(ClientError) -> [UInt8] {
    let deadline = ContinuousClock.now + Self.lifetime
    let route = "/api/logins/\(code.percentEncoded)/token"
    let body = RequestBody(JSONWriter.object { $0.member("secret", secret) })
    while ContinuousClock.now < deadline {
      do { try await Task.sleep(for: Self.pollInterval) } catch { throw .cancelled }
      do {
        let answer = try await endpoint.response(to: "POST", route, key: "", body: body)
        if answer.head.status != .accepted { return answer.body }
      } catch {
        // A break in the line need not cost the person their code.
        if error.kind != .unreachable { throw error }
      }
    }
    throw ClientError(.rejected, "The code has expired.")
  }
}
