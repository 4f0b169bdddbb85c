import LiftboardCore
import LiftboardHTTP
import LiftboardRoom
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// Limits the connections and the wrong keys of each address. Loopback is exempt.
final class Doorman: Sendable {
  private final class Permit: Sendable {
    private let giveBack: @Sendable () -> Void

    init(giveBack: @escaping @Sendable () -> Void) { self.giveBack = giveBack }
    deinit { giveBack() }
  }

  private static let rememberedAddresses = 100_000

  private let connectionLimit: Int
  private let trustedProxies: [IPRange]
  private let connections = Locked<[IPAddress: Int]>([:])
  /// The uptime at which each address's wrong keys will all have been forgiven.
  private let pardons = Locked<[IPAddress: Duration]>([:])

  init(connectionLimit: Int, trustedProxies: [IPRange]) {
    self.connectionLimit = connectionLimit
    self.trustedProxies = trustedProxies
  }

  /// Who a request is from. Each trusted proxy vouches only for the last address before its own,
  /// since a client can send any `X-Forwarded-For` that it likes.
  func client(behind sender: IPAddress, headers: Headers) -> IPAddress {
    var (client, forwarded) = (sender, headers.list("X-Forwarded-For"))
    while isProxy(client), let earlier = forwarded.popLast().flatMap({ IPAddress($0) }) {
      client = earlier
    }
    return client
  }

  func admit(_ address: IPAddress) -> Admission {
    guard let party = party(of: address), !isProxy(address) else { return .granted(permit: nil) }
    return connections.withLock { counts in
      guard counts[party, default: 0] < connectionLimit else { return .refused }
      counts[party, default: 0] += 1
      return .granted(
        permit: Permit { [connections] in
          connections.withLock { $0[party] = $0[party].flatMap { $0 > 1 ? $0 - 1 : nil } }
        })
    }
  }

  /// Whether the address has tried too many wrong keys to be told about another.
  func isBarred(_ address: IPAddress, at now: Moment) -> Bool {
    guard let party = party(of: address), let pardon = pardons.withLock({ $0[party] }) else {
      return false
    }
    return pardon - now.uptime > Limits.wrongKeyInterval * (Limits.wrongKeys - 1)
  }

  func noteWrongKey(from address: IPAddress, at now: Moment) {
    guard let party = party(of: address) else { return }
    pardons.withLock { pardons in
      if pardons.count >= Self.rememberedAddresses { pardons = [:] }
      pardons[party] = max(pardons[party] ?? .zero, now.uptime) + Limits.wrongKeyInterval
    }
  }

  private func isProxy(_ address: IPAddress) -> Bool {
    trustedProxies.contains { $0.contains(address) }
  }

  /// One subscriber commonly has a whole /64 of IPv6.
  private func party(of address: IPAddress) -> IPAddress? {
    address.isLoopback ? nil : address.prefix(64)
  }
}
