import Dispatch
import LiftboardLeases
import LiftboardSystem

/// The tables of servers and leases in PostgreSQL. Renewals have a connection to themselves, so that
/// nothing can keep them waiting.
final class LeaseTables: LeaseStore, Sendable {
  private struct Line {
    let database: Database
    let queue = DispatchQueue(label: "liftboard.leases")
  }

  private let membership: Cluster.Membership
  private let (renewals, leases): (Line, Line)
  private let replyQueue: DispatchQueue
  private let report: @Sendable (StorageError) -> Void

  init(
    at address: PostgresAddress, for membership: Cluster.Membership,
    replyingOn queue: DispatchQueue,
    report: @escaping @Sendable (StorageError) -> Void
  ) {
    (self.membership, replyQueue, self.report) = (membership, queue, report)
    renewals = Line(database: Database(address, as: .heartbeat))
    leases = Line(database: Database(address, as: .writer))
  }

  func join(
    as id: String, at uptime: Duration, for lifetime: Duration,
    reply: @escaping ([ServerRecord]?) -> Void
  ) {
    run(on: renewals, reply) { [membership] database in
      let (socket, started) = (Value.text(membership.socket), Value.milliseconds(uptime))
      try database.send("DELETE FROM servers WHERE socket = ? AND started < ?", socket, started)
      try database.send(
        "INSERT INTO servers VALUES (?, ?, ?, ?, clock_timestamp() + ? * INTERVAL '1 ms')",
        .text(id), .text(membership.address), socket, started, .milliseconds(lifetime))
      return try database.servers()
    }
  }

  func renew(_ id: String, for lifetime: Duration, reply: @escaping ([ServerRecord]?) -> Void) {
    run(on: renewals, reply) { database in
      try database.send(
        "UPDATE servers SET expires = clock_timestamp() + ? * INTERVAL '1 ms' WHERE id = ?",
        .milliseconds(lifetime), .text(id))
      return try database.servers()
    }
  }

  func evictExpired(reply: @escaping (Bool) -> Void) {
    let finish = { (done: Void?) in reply(done != nil) }
    run(on: leases, finish) {
      try $0.send("DELETE FROM servers WHERE expires < clock_timestamp()")
    }
  }

  func take(_ name: String, as id: String, reply: @escaping (LeaseAttempt?) -> Void) {
    run(on: leases, reply) { database in
      func holder() throws -> LeaseAttempt? {
        try database.first(
          "SELECT id, address FROM leases JOIN servers ON id = server WHERE name = ? AND id != ?",
          .text(name), .text(id)
        ) { .heldBy(ServerRecord(id: $0.text(0), address: $0.text(1))) }
      }
      // Looking first writes nothing, and so does not wait for the disk.
      if let holder = try holder() { return holder }
      let taken = try database.first(
        """
        INSERT INTO leases SELECT ?, id FROM servers WHERE id = ?
        ON CONFLICT (name) DO UPDATE SET epoch = excluded.epoch WHERE leases.server = excluded.server
        RETURNING epoch
        """, .text(name), .text(id)
      ) { LeaseAttempt.taken(epoch: $0.int(0)) }
      return try taken ?? holder() ?? .free
    }
  }

  func release(_ epochs: [String: Int]) {
    run(on: leases, nil) {
      try $0.send("DELETE FROM leases WHERE epoch = ANY (?)", .array(epochs.values.map(Value.int)))
    }
  }

  func leave(_ id: String, reply: @escaping () -> Void) {
    let finish = { (_: Void?) in reply() }
    run(on: renewals, finish) {
      try $0.send("DELETE FROM servers WHERE id = ?", .text(id))
    }
  }

  func close() {
    for line in [renewals, leases] { line.queue.async(execute: line.database.close) }
  }

  private func run<Value: Sendable>(
    on line: Line, _ reply: ((Value?) -> Void)?,
    _ work: @escaping @Sendable (Database) throws -> Value
  ) {
    // It comes from the reply queue, and is called only there.
    nonisolated(unsafe) let reply = reply
    line.queue.async { [self] in
      let result = Result { try line.database.transaction { try work(line.database) } }
      if case .failure(let error) = result { report(StorageError(error)) }
      replyQueue.async { reply?(try? result.get()) }
    }
  }
}

extension Database {
  /// Makes the transaction fail unless it has all these leases until it ends.
  func require(_ leases: [Lease]) throws {
    guard leases.allSatisfy(\.isValid) else { throw StorageError.leaseLost }
    let epochs = Set(leases.lazy.filter { !$0.isPermanent }.map(\.epoch))
    if !epochs.isEmpty { try send("SELECT require_leases(?)", .array(epochs.map(Value.int))) }
  }

  fileprivate func servers() throws -> [ServerRecord] {
    try rows("SELECT id, address, expires < clock_timestamp() FROM servers ORDER BY id") {
      ServerRecord(id: $0.text(0), address: $0.text(1), isExpired: $0.int(2) == 1)
    }
  }
}

extension Value {
  fileprivate static func milliseconds(_ time: Duration) -> Value {
    .int(Int(time / .milliseconds(1)))
  }
}
