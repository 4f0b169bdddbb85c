/// The parts of an absolute URL that say where it leads.
package struct URLParts: Equatable, Sendable {
  package let scheme: String
  /// The host and port, in lower case, without a user or the scheme's own port.
  package let authority: String

  package init?(_ url: String) {
    let parts = url.split(separator: "/", maxSplits: 3, omittingEmptySubsequences: false)
    guard parts.count >= 3, parts[0].hasSuffix(":"), parts[1].isEmpty,
      let host = parts[2].prefix(while: { !"?#".contains($0) }).split(separator: "@").last
    else { return nil }
    scheme = parts[0].dropLast().lowercased()
    let ownPort = ["http": ":80", "https": ":443"][scheme] ?? " "
    authority = host.dropLast(host.hasSuffix(ownPort) ? ownPort.count : 0).lowercased()
  }

  package var origin: String { "\(scheme)://\(authority)" }

  package var isLoopback: Bool {
    let host = authority.prefix { $0 != ":" }
    return authority.hasPrefix("[::1]") || host == "localhost"
      || (host.hasPrefix("127.") && host.allSatisfy { $0.isNumber || $0 == "." })
  }
}
