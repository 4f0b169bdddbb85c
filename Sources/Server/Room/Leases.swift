import LiftboardCore

/// How long each placeholder may go on waiting for its bytes.
struct Leases {
  private struct Lease {
    let promiser: PeerID
    var expiry: Duration
  }

  private let timeout: Duration
  private var leases: [ItemID: Lease] = [:]

  init(timeout: Duration) { self.timeout = timeout }

  var isEmpty: Bool { leases.isEmpty }

  func holds(_ item: ItemID) -> Bool { leases[item] != nil }

  /// Starts a lease for each new placeholder, and ends those of the ones that have gone.
  mutating func track(_ promisers: [ItemID: Author], at now: Moment) {
    guard !leases.isEmpty || !promisers.isEmpty else { return }
    for item in leases.keys where promisers[item] == nil { leases[item] = nil }
    for (item, author) in promisers where leases[item] == nil {
      leases[item] = Lease(promiser: author.peer, expiry: now.uptime + timeout)
    }
  }

  mutating func renew(_ item: ItemID, at now: Moment) {
    leases[item]?.expiry = now.uptime + timeout
  }

  mutating func renewAll(of promiser: PeerID? = nil, at now: Moment) {
    for (item, lease) in leases where lease.promiser == promiser ?? lease.promiser {
      renew(item, at: now)
    }
  }

  func nextExpiry(sparing isConnected: (PeerID) -> Bool) -> Duration? {
    leases.values.filter { !isConnected($0.promiser) }.map(\.expiry).min()
  }

  /// In the order of their ids, so that a seeded run repeats itself.
  func expired(at now: Moment, sparing isConnected: (PeerID) -> Bool) -> [ItemID] {
    leases.filter { $0.value.expiry <= now.uptime && !isConnected($0.value.promiser) }
      .keys.sorted { $0.rawValue < $1.rawValue }
  }
}
