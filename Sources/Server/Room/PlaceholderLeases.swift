import LiftboardCore

/// How long each placeholder may go on waiting for its bytes. A lease runs out when neither its
/// promiser has been connected nor bytes have arrived for the timeout.
///
/// No call costs more than the placeholders that it is about. Every timeout is as long, so the
/// checks that are due later are a plain queue.
struct PlaceholderLeases {
  private struct Lease {
    let promiser: PeerID
    var renewal: Duration
  }

  private struct Promiser {
    var items: Set<ItemID> = []
    var departure: Duration?
  }

  private enum Check {
    case item(ItemID)
    case itemsOf(PeerID)
  }

  private let timeout: Duration
  private var leases: [ItemID: Lease] = [:]
  private var promisers: [PeerID: Promiser] = [:]
  private var checks: ArraySlice<(due: Duration, check: Check)> = []
  /// Items whose check is due already.
  private var overdue: [ItemID] = []
  private var pausedUntil = Duration.zero

  init(timeout: Duration) { self.timeout = timeout }

  var isEmpty: Bool { leases.isEmpty }

  /// The uptime at which ``takeExpired(at:sparing:)`` may next have something.
  var nextCheck: Duration? {
    overdue.isEmpty ? checks.first.map { max($0.due, pausedUntil) } : pausedUntil
  }

  func holds(_ item: ItemID) -> Bool { leases[item] != nil }

  mutating func begin(_ item: ItemID, for promiser: PeerID, at now: Moment) {
    guard leases[item] == nil else { return }
    leases[item] = Lease(promiser: promiser, renewal: now.uptime)
    promisers[promiser, default: Promiser()].items.insert(item)
    checks.append((now.uptime + timeout, .item(item)))
  }

  mutating func end(_ item: ItemID) {
    guard let promiser = leases.removeValue(forKey: item)?.promiser else { return }
    promisers[promiser]?.items.remove(item)
    if promisers[promiser]?.items.isEmpty == true { promisers[promiser] = nil }
    if leases.isEmpty { (checks, overdue) = ([], []) }
  }

  mutating func renew(_ item: ItemID, at now: Moment) {
    guard holds(item) else { return }
    leases[item]?.renewal = now.uptime
    checks.append((now.uptime + timeout, .item(item)))
  }

  mutating func promiserLeft(_ peer: PeerID, at now: Moment) {
    guard promisers[peer] != nil else { return }
    promisers[peer]?.departure = now.uptime
    checks.append((now.uptime + timeout, .itemsOf(peer)))
  }

  /// Lets nothing expire for one more timeout.
  mutating func pause(at now: Moment) { pausedUntil = now.uptime + timeout }

  /// At most one turn's worth.
  mutating func takeExpired(at now: Moment, sparing isConnected: (PeerID) -> Bool) -> [ItemID] {
    guard now.uptime >= pausedUntil else { return [] }
    let cutoff = now.uptime - timeout
    func isGone(_ peer: PeerID) -> Bool {
      !isConnected(peer) && promisers[peer]?.departure ?? cutoff <= cutoff
    }
    while overdue.count < Limits.workPerTurn, let (due, check) = checks.first, due <= now.uptime {
      checks.removeFirst()
      switch check {
      case .item(let item):
        overdue.append(item)
      case .itemsOf(let peer) where isGone(peer):
        // Sorted, so that a seeded run repeats itself.
        overdue += (promisers[peer]?.items ?? []).sorted { $0.rawValue < $1.rawValue }
      case .itemsOf:
        break
      }
    }
    let candidates = Array(overdue.suffix(Limits.workPerTurn / 2))
    overdue.removeLast(candidates.count)
    return candidates.filter { item in
      leases[item].map { $0.renewal <= cutoff && isGone($0.promiser) } ?? false
    }
  }
}
