import LiftboardCore
import LiftboardHTTP
import LiftboardRoom
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// Limits the connections and the wrong keys of each address. Loopback is exempt.
final class AddressLimiter: Sendable {
  private final class Permit: Sendable {
    private let release: @Sendable () -> Void

    init(release: @escaping @Sendable () -> Void) { self.release = release }
    deinit { release() }
  }

  private let connectionLimit: Int
  private let trustedProxies: [IPRange]
  private let connections = Locked<[IPAddress: Int]>([:])
  private let otherServers = Locked<Set<IPAddress>>([])
  private let wrongKeys = AttemptLimiter<IPAddress>(
    burst: Limits.wrongKeys, interval: Limits.wrongKeyInterval)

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

  func setOtherServers(_ addresses: Set<IPAddress>) { otherServers.withLock { $0 = addresses } }

  func admit(_ address: IPAddress) -> Admission {
    guard let subscriber = subscriber(of: address), !isProxy(address),
      !otherServers.withLock({ $0.contains(address) })
    else { return .granted(permit: nil) }
    return connections.withLock { counts in
      guard counts[subscriber, default: 0] < connectionLimit else { return .refused }
      counts[subscriber, default: 0] += 1
      return .granted(
        permit: Permit { [connections] in
          connections.withLock { $0[subscriber] = $0[subscriber].flatMap { $0 > 1 ? $0 - 1 : nil } }
        })
    }
  }

  /// Whether the address has tried too many wrong keys to be told about another.
  func isBlocked(_ address: IPAddress, at now: Moment) -> Bool {
    subscriber(of: address).map { wrongKeys.isBlocked($0, at: now) } ?? false
  }

  func noteWrongKey(from address: IPAddress, at now: Moment) {
    if let subscriber = subscriber(of: address) { wrongKeys.attempt(subscriber, at: now) }
  }

  func isProxy(_ address: IPAddress) -> Bool {
    trustedProxies.contains { $0.contains(address) }
  }

  /// One subscriber commonly has a whole /64 of IPv6.
  private func subscriber(of address: IPAddress) -> IPAddress? {
    address.isLoopback ? nil : address.prefix(64)
  }
}
