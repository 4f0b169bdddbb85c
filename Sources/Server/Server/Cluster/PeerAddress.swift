import LiftboardOutgoing
import LiftboardSockets
import LiftboardSystem

/// Where one server reaches another: a URL with no path, such as `https://10.0.0.5:8080`.
package struct PeerAddress: Sendable {
  let host: String
  let port: UInt16
  let isSecure: Bool

  package init?(_ url: String) {
    guard let parts = URLParts(url), let usualPort = ["http": 80, "https": 443][parts.scheme],
      url.split(separator: "/").count == 2, !url.contains(where: "@?# ".contains)
    else { return nil }
    let name = parts.authority.prefix { $0 != (parts.authority.hasPrefix("[") ? "]" : ":") }
    let rest = parts.authority.dropFirst(name.count).drop { $0 == "]" }
    let number = rest.isEmpty ? usualPort : rest.first == ":" ? Int(rest.dropFirst()) : nil
    guard !name.isEmpty, let port = number.flatMap(UInt16.init(exactly:)), port > 0 else {
      return nil
    }
    (host, self.port, isSecure) = (String(name.drop { $0 == "[" }), port, parts.scheme == "https")
  }

  /// Empty if the name is unknown.
  func resolve() async -> [SocketAddress] {
    await offload { (try? SocketAddress.resolve(host, port: port)) ?? [] }
  }
}
