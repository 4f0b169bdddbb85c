/// A server, as the database lists it. It has a new id each time that it joins.
package struct ServerRecord: Equatable, Sendable {
  package let id: String
  /// Where other servers reach it.
  package let address: String
  /// Whether it has missed its renewal by the database's clock, and so can be evicted.
  package let isExpired: Bool

  package init(id: String, address: String, isExpired: Bool = false) {
    self.id = id
    self.address = address
    self.isExpired = isExpired
  }
}

/// What an attempt to take a lease found.
package enum LeaseAttempt: Sendable {
  case taken(epoch: Int)
  case heldBy(ServerRecord)
  /// Nobody has it, and the asker is not listed, so cannot take it.
  case free
}

/// The tables of servers and leases, as one server sees them.
///
/// Replies come on the keeper's thread, and never from inside the call. Nil or false is a failure,
/// after which the request may have run, or may still run later.
package protocol LeaseStore {
  /// Lists this server for `lifetime`. It removes the rows that were made before `uptime` by a
  /// process that listened on this same socket, since that has stopped serving.
  func join(
    as id: String, at uptime: Duration, for lifetime: Duration,
    reply: @escaping ([ServerRecord]?) -> Void)

  /// Extends the server's row if it is still there. Both this and `join` reply with all the rows.
  func renew(_ id: String, for lifetime: Duration, reply: @escaping ([ServerRecord]?) -> Void)

  /// Removes the expired servers and their leases, once their writes under way have ended.
  func evictExpired(reply: @escaping (Bool) -> Void)

  /// Takes a lease that is free or is this server's already, at a higher epoch than ever before.
  func take(_ name: String, as id: String, reply: @escaping (LeaseAttempt?) -> Void)

  /// Frees the leases that are still at these epochs.
  func release(_ epochs: [String: Int])

  /// Removes the server and its leases.
  func leave(_ id: String, reply: @escaping () -> Void)
}
