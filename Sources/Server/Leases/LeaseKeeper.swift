/// Keeps one server listed in the database, takes and releases its leases, and knows who has the
/// others. The database decides each of those, and this only works out how long to believe it.
///
/// It has no thread or I/O of its own, so the server and the simulation run the same code.
package final class LeaseKeeper {
  package struct Timing: Sendable {
    /// How often ``LeaseKeeper/tick()`` is to be called.
    package var interval = Duration.milliseconds(500)
    /// How long after its last renewal a server may be evicted.
    package var lifetime = Duration.seconds(6)
    /// A server stops this much earlier, which allows for clocks that run at different rates.
    package var margin = Duration.seconds(1)
    /// How long a lease that nothing uses is kept.
    package var idleTime = Duration.seconds(30)

    package init() {}
  }

  package enum Event: Sendable {
    case joined
    /// Renewals failed for too long, or the server was evicted. All its leases are invalid.
    case lapsed
    /// Another server has come or gone. Whatever one that has gone owned is free.
    case serversChanged
    case took(String)
  }

  package struct Status: Sendable {
    /// Nil while it is not listed.
    package let id: String?
    package let otherServers: [ServerRecord]
    package let leases: Int
    /// Since the start: the leases taken, the servers seen to expire, and its own lapses.
    package let counts: (taken: Int, takeovers: Int, lapses: Int)
  }

  private struct Held {
    var lease: Lease
    var lastUse: Duration

    mutating func isIdle(for time: Duration, at now: Duration) -> Bool {
      if !isKnownUniquelyReferenced(&lease) { lastUse = now }
      return now - lastUse >= time
    }
  }

  private let store: any LeaseStore
  private let timing: Timing
  private let clock: @Sendable () -> Duration
  private let makeID: () -> String
  private let notify: (Event) -> Void

  private var term: Term?
  private var hasLeft = false
  private var isRenewing = false
  private var isEvicting = false
  private var others: [ServerRecord] = []
  private var held: [String: Held] = [:]
  /// Who had each lease when it was last asked for.
  private var knownOwners: [String: ServerRecord] = [:]
  private var lastForgetting = Duration.zero
  private var waiting: [String: [(Owner?) -> Void]] = [:]
  private var counts = (taken: 0, takeovers: 0, lapses: 0)

  /// `clock` must go on counting while the process is frozen.
  package init(
    store: any LeaseStore, timing: Timing, clock: @escaping @Sendable () -> Duration,
    makeID: @escaping () -> String, notify: @escaping (Event) -> Void
  ) {
    self.store = store
    self.timing = timing
    self.clock = clock
    self.makeID = makeID
    self.notify = notify
  }

  package var status: Status {
    Status(
      id: term.flatMap { $0.isValid ? $0.id : nil }, otherServers: others, leases: held.count,
      counts: counts)
  }

  // MARK: Staying listed

  package func tick() {
    guard !hasLeft else { return }
    noticeLapse()
    releaseIdleLeases()
    forgetOwnersIfDue()
    renew()
  }

  /// Hands everything over at once. Nothing may be served under a lease after this call.
  package func leave(done: @escaping () -> Void) {
    hasLeft = true
    guard let id = term?.id else { return done() }
    endTerm()
    store.leave(id, reply: done)
  }

  /// The term counts from the request and not from its answer, so it ends before the row expires.
  private func renew() {
    guard !hasLeft, !exchange(&isRenewing, with: true) else { return }
    let (current, start) = (term, clock())
    let (id, endTime) = (current?.id ?? makeID(), start + timing.lifetime - timing.margin)
    func finish(_ servers: [ServerRecord]?) {
      isRenewing = false
      guard let servers, !hasLeft, term === current else { return }
      if servers.contains(where: { $0.id == id }) {
        term = current ?? Term(id: id, until: endTime, clock: clock)
        term?.extend(to: endTime)
        if current == nil { notify(.joined) }
      } else {
        term?.end()
      }
      noticeLapse()
      update(others: servers.filter { $0.id != id })
    }
    if current == nil {
      store.join(as: id, at: start, for: timing.lifetime, reply: finish)
    } else {
      store.renew(id, for: timing.lifetime, reply: finish)
    }
  }

  private func update(others latest: [ServerRecord]) {
    let (old, ids) = (exchange(&others, with: latest), Set(latest.map(\.id)))
    if ids != Set(old.map(\.id)) {
      knownOwners = knownOwners.filter { ids.contains($0.value.id) }
      notify(.serversChanged)
    }
    let expired = latest.count(where: \.isExpired)
    guard expired > 0, !exchange(&isEvicting, with: true) else { return }
    store.evictExpired { [self] isDone in
      isEvicting = false
      guard isDone else { return }
      counts.takeovers += expired
      renew()
    }
  }

  private func noticeLapse() {
    guard term?.isValid == false else { return }
    counts.lapses += 1
    endTerm()
    notify(.lapsed)
  }

  private func endTerm() {
    term.take()?.end()
    (held, knownOwners) = ([:], [:])
    for name in waiting.keys.sorted() { answer(name, with: nil) }
  }

  // MARK: Leases

  package func heldLease(_ name: String) -> Lease? {
    held[name].flatMap { $0.lease.isValid ? $0.lease : nil }
  }

  /// Takes the lease if nobody has it. Replies with nil if nobody can be said to own it just now.
  package func findOwner(of name: String, reply: @escaping (Owner?) -> Void) {
    noticeLapse()
    guard term != nil || hasLeft else { return reply(nil) }
    if let lease = heldLease(name) {
      held[name]?.lastUse = clock()
      return reply(.thisServer(lease))
    }
    if let server = knownOwners[name] { return reply(.other(server)) }
    waiting[name, default: []].append(reply)
    guard waiting[name]?.count == 1 else { return }
    store.take(name, as: term?.id ?? "") { [self, asker = term] attempt in
      noticeLapse()
      if term === asker { answer(name, with: attempt.flatMap { owner(of: name, after: $0) }) }
    }
  }

  /// Call it when the server that was named turns out not to have the lease.
  package func forgetOwner(of name: String) { knownOwners[name] = nil }

  private func owner(of name: String, after attempt: LeaseAttempt) -> Owner? {
    switch attempt {
    case .taken(let epoch):
      guard let term else { return nil }
      let lease = Lease(name: name, epoch: epoch, term: term)
      held[name] = Held(lease: lease, lastUse: clock())
      counts.taken += 1
      notify(.took(name))
      return .thisServer(lease)
    case .heldBy(let server):
      // Only a listed server's going would be noticed.
      if others.contains(where: { $0.id == server.id }) {
        knownOwners[name] = server
      } else {
        renew()
      }
      return .other(server)
    case .free:
      // A server that is shutting down passes its last requests to one that can take the lease.
      return hasLeft ? others.first { !$0.isExpired }.map(Owner.other) : nil
    }
  }

  private func answer(_ name: String, with owner: Owner?) {
    for reply in waiting.removeValue(forKey: name) ?? [] { reply(owner) }
  }

  /// A request for a lease that has been released would otherwise go to its last owner for ever.
  private func forgetOwnersIfDue() {
    guard clock() - lastForgetting >= timing.idleTime else { return }
    (knownOwners, lastForgetting) = ([:], clock())
  }

  /// If a release is lost, the lease stays this server's, which takes it again when it is asked to.
  private func releaseIdleLeases() {
    let now = clock()
    var idle: [String: Int] = [:]
    // A view of the dictionary would keep a copy of it, and so a second reference to each lease.
    for name in Array(held.keys) {
      if held[name]?.isIdle(for: timing.idleTime, at: now) == true {
        idle[name] = held[name]?.lease.epoch
      }
    }
    guard !idle.isEmpty else { return }
    for name in idle.keys { held[name] = nil }
    store.release(idle)
  }
}
