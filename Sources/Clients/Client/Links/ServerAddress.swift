/// Where a server is: the part of a link that is no secret.
public struct ServerAddress: Hashable, Sendable, CustomStringConvertible {
  public let isSecure: Bool
  /// A name or an address, without brackets.
  public let host: String
  public let port: UInt16
  /// The sub-path that the server lives under, such as `/kanban`, or empty.
  public internal(set) var path: String

  /// Reads an `http`, `https`, `ws` or `wss` URL, leaving out its query and fragment.
  public init(_ url: String) throws(ClientError) {
    let scheme = url.prefix { $0 != ":" }
    guard let isSecure = Self.schemes[scheme.lowercased()], url.hasPrefix("\(scheme)://") else {
      throw ClientError(.invalid, "A link begins with http:// or https://.")
    }
    guard url.utf8.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
      throw ClientError(.invalid, "A link has no spaces in it, and only ASCII characters.")
    }
    let rest = url.dropFirst(scheme.count + 3).prefix { $0 != "?" && $0 != "#" }
    let authority = rest.prefix { $0 != "/" }
    self.isSecure = isSecure
    (host, port) = try Self.hostAndPort(of: authority, defaultPort: isSecure ? 443 : 80)
    path = rest.dropFirst(authority.count).split(separator: "/").map { "/\($0)" }.joined()
  }

  public var description: String { "\(isSecure ? "https" : "http")://\(authority)\(path)" }

  /// The value of a `Host` header.
  var authority: String {
    bracketedHost + (port == (isSecure ? 443 : 80) ? "" : ":\(port)")
  }

  var bracketedHost: String { host.contains(":") ? "[\(host)]" : host }

  private static let schemes = ["http": false, "ws": false, "https": true, "wss": true]

  private static func hostAndPort(of authority: Substring, defaultPort: UInt16) throws(ClientError)
    -> (String, UInt16)
  {
    let isBracketed = authority.first == "[" && authority.contains("]")
    let host =
      isBracketed ? authority.dropFirst().prefix { $0 != "]" } : authority.prefix { $0 != ":" }
    guard !host.isEmpty, !authority.contains("@") else {
      throw ClientError(.invalid, "A link needs a host name, with no user or password before it.")
    }
    let suffix = authority.dropFirst(host.count + (isBracketed ? 2 : 0))
    if suffix.isEmpty { return (String(host), defaultPort) }
    guard suffix.first == ":", let port = UInt16(suffix.dropFirst()), port > 0 else {
      throw ClientError(.invalid, "A link's port is a number from 1 to 65535.")
    }
    return (String(host), port)
  }
}
