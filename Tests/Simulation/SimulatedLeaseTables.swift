import LiftboardLeases

/// The database's tables of servers and leases. Each method is one transaction.
final class SimulatedLeaseTables {
  private struct Row {
    let id: String
    let address: String
    let started: Duration
    var expiry: Duration
  }

  /// By the database's own clock.
  var now = Duration.zero
  private(set) var leases: [String: (server: String, epoch: Int)] = [:]
  private(set) var evictionCount = 0
  private(set) var releaseCount = 0
  private var rows: [Row] = []
  private var lastEpoch = 0

  var servers: [ServerRecord] {
    rows.map { ServerRecord(id: $0.id, address: $0.address, isExpired: $0.expiry < now) }
  }

  func join(_ id: String, from address: String, started: Duration, for lifetime: Duration) {
    remove { $0.address == address && $0.started < started }
    rows.append(Row(id: id, address: address, started: started, expiry: now + lifetime))
  }

  func renew(_ id: String, for lifetime: Duration) {
    if let index = rows.firstIndex(where: { $0.id == id }) { rows[index].expiry = now + lifetime }
  }

  func evictExpired() {
    evictionCount += rows.count { $0.expiry < now }
    remove { [now] in $0.expiry < now }
  }

  func take(_ name: String, as id: String) -> LeaseAttempt {
    if let holder = servers.first(where: { $0.id == leases[name]?.server && $0.id != id }) {
      return .heldBy(holder)
    }
    guard rows.contains(where: { $0.id == id }) else { return .free }
    lastEpoch += 1
    leases[name] = (id, lastEpoch)
    return .taken(epoch: lastEpoch)
  }

  func release(_ epochs: [String: Int]) {
    for (name, epoch) in epochs where leases[name]?.epoch == epoch {
      leases[name] = nil
      releaseCount += 1
    }
  }

  func leave(_ id: String) { remove { $0.id == id } }

  private func remove(where isGone: (Row) -> Bool) {
    rows.removeAll(where: isGone)
    leases = leases.filter { lease in rows.contains { $0.id == lease.value.server } }
  }
}
