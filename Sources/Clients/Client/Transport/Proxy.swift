import LiftboardCrypto
import LiftboardHTTP

/// An HTTP proxy through which to reach the server. With `https` it sees only the host's name.
public struct Proxy: Sendable {
  let address: ServerAddress
  /// The value of `Proxy-Authorization`.
  let authorization: String?

  /// Reads `http://HOST:PORT`, which may have `USER:PASSWORD@` before the host.
  public init(_ url: String) throws(ClientError) {
    let scheme = "http://"
    let rest = url.dropFirst(scheme.count)
    let at = rest.lastIndex(of: "@")
    let host = at.map { rest[$0...].dropFirst() } ?? rest
    guard url.lowercased().hasPrefix(scheme), let address = try? ServerAddress(scheme + host),
      address.path.isEmpty
    else { throw ClientError(.invalid, "A proxy's address is like http://proxy.example.org:3128.") }
    self.address = address
    authorization = at.map { at in
      let user = String(percentDecoding: rest[..<at].utf8) ?? String(rest[..<at])
      return "Basic " + Array(user.utf8).base64
    }
  }

  /// What to send first, to get a tunnel to the server (RFC 9110 §9.3.6). Nil for a plain request,
  /// which the proxy passes on itself, since many allow tunnels only to port 443.
  func tunnel(for request: RequestHead, to server: ServerAddress) -> RequestHead? {
    guard server.isSecure || request.headers["Upgrade"] != nil else { return nil }
    let target = "\(server.bracketedHost):\(server.port)"
    return authorized(RequestHead("CONNECT", target, headers: ["Host": target]))
  }

  /// A plain request with its whole address, as a proxy takes it (RFC 9112 §3.2.2).
  func forwarding(_ request: RequestHead, to server: ServerAddress) -> RequestHead {
    authorized(
      RequestHead(
        request.method, "http://\(server.authority)\(request.target)", headers: request.headers))
  }

  private func authorized(_ request: RequestHead) -> RequestHead {
    var request = request
    if let authorization { request.headers["Proxy-Authorization"] = authorization }
    return request
  }
}
