import Glibc

/// A host's address. IPv4 is kept in its IPv6 form (RFC 4291 §2.5.5.2), so that one host is one
/// value whichever kind of socket it came by.
package struct IPAddress: Hashable, Sendable {
  private static let mappedPrefix: UInt128 = 0xFFFF << 32

  package static let loopback = IPAddress(bits: 1)

  private let bits: UInt128

  package init?(_ text: some StringProtocol) {
    let digits = String(text.prefix { $0 != "%" })
    var (short, long) = (UInt32(0), UInt128(0))
    if inet_pton(AF_INET, digits, &short) == 1 {
      bits = Self.mappedPrefix | UInt128(UInt32(bigEndian: short))
    } else if inet_pton(AF_INET6, digits, &long) == 1 {
      bits = UInt128(bigEndian: long)
    } else {
      return nil
    }
  }

  private init(bits: UInt128) { self.bits = bits }

  package var isIPv4: Bool { bits >> 32 == Self.mappedPrefix >> 32 }
  package var isLoopback: Bool { isIPv4 ? bits >> 24 & 0xFF == 127 : bits == 1 }

  /// The address with all but its first `length` bits cleared, counted in its own family.
  package func prefix(_ length: Int) -> IPAddress {
    let cleared = max((isIPv4 ? 32 : 128) - length, 0)
    return IPAddress(bits: (bits >> cleared) << cleared)
  }
}

extension IPAddress: CustomStringConvertible {
  package var description: String {
    var (short, long) = (UInt32(truncatingIfNeeded: bits).bigEndian, bits.bigEndian)
    var text = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
    let size = socklen_t(text.count)
    _ = isIPv4 ? inet_ntop(AF_INET, &short, &text, size) : inet_ntop(AF_INET6, &long, &text, size)
    return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}

/// One address, or a range such as `10.0.0.0/8`.
package struct IPRange: Sendable {
  private let base: IPAddress
  private let length: Int

  package init?(_ text: some StringProtocol) {
    let parts = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
    guard let base = IPAddress(parts[0]), case let longest = base.isIPv4 ? 32 : 128,
      let length = parts.count == 2 ? Int(parts[1]) : longest, (0...longest).contains(length)
    else { return nil }
    (self.base, self.length) = (base, length)
  }

  package func contains(_ address: IPAddress) -> Bool {
    address.isIPv4 == base.isIPv4 && address.prefix(length) == base.prefix(length)
  }
}
