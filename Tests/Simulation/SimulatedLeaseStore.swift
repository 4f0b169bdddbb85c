import LiftboardLeases

/// One server's requests about leases. The world runs them in any order, and then their replies.
final class SimulatedLeaseStore: LeaseStore {
  struct Request {
    /// Runs it in the database, and returns its reply.
    let run: () -> () -> Void
    let fail: () -> Void
  }

  var requests: [Request] = []
  var replies: [() -> Void] = []
  private let tables: SimulatedLeaseTables
  private let address: String

  init(_ tables: SimulatedLeaseTables, from address: String) {
    self.tables = tables
    self.address = address
  }

  func join(
    as id: String, at uptime: Duration, for lifetime: Duration,
    reply: @escaping ([ServerRecord]?) -> Void
  ) {
    ask(reply) { [address] tables in
      tables.join(id, from: address, started: uptime, for: lifetime)
      return tables.servers
    }
  }

  func renew(_ id: String, for lifetime: Duration, reply: @escaping ([ServerRecord]?) -> Void) {
    ask(reply) { tables in
      tables.renew(id, for: lifetime)
      return tables.servers
    }
  }

  func evictExpired(reply: @escaping (Bool) -> Void) {
    ask({ reply($0 != nil) }, work: { $0.evictExpired() })
  }

  func take(_ name: String, as id: String, reply: @escaping (LeaseAttempt?) -> Void) {
    ask(reply) { $0.take(name, as: id) }
  }

  func release(_ epochs: [String: Int]) { ask({ _ in }, work: { $0.release(epochs) }) }

  func leave(_ id: String, reply: @escaping () -> Void) {
    ask({ _ in reply() }, work: { $0.leave(id) })
  }

  private func ask<Value>(
    _ reply: @escaping (Value?) -> Void, work: @escaping (SimulatedLeaseTables) -> Value
  ) {
    let run = { [tables] in
      let value = work(tables)
      return { reply(value) }
    }
    requests.append(Request(run: run) { reply(nil) })
  }
}
