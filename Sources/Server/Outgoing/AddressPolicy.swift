import LiftboardSockets

/// Which addresses a webhook may reach. Whoever owns a board chooses the URL, and must not reach
/// the server's own network by it.
package struct AddressPolicy: Sendable {
  /// Other IPv6 addresses are local, multicast, unassigned, or stand for an IPv4 address.
  private static let globalIPv6 = ranges("2000::/3")
  /// What IANA's special-purpose registries do not call globally reachable, multicast, the tunnels
  /// that embed an IPv4 address, and Azure's host, whose address looks public.
  private static let reserved = ranges(
    """
    0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16 169.254.0.0/16 172.16.0.0/12
    192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24
    203.0.113.0/24 224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20
    """)

  private let allowed: [IPRange]

  /// Public addresses need no naming.
  package init(allowing allowed: [IPRange]) { self.allowed = allowed }

  package func allows(_ address: IPAddress) -> Bool {
    func isIn(_ ranges: [IPRange]) -> Bool { ranges.contains { $0.contains(address) } }
    return isIn(allowed) || ((address.isIPv4 || isIn(Self.globalIPv6)) && !isIn(Self.reserved))
  }

  private static func ranges(_ text: String) -> [IPRange] {
    text.split(whereSeparator: \.isWhitespace).compactMap { IPRange($0) }
  }
}
