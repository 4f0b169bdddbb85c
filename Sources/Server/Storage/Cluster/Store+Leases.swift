import LiftboardLeases

/// A server that has its database to itself holds every lease, for ever.
extension Store {
  /// Takes the lease if nobody has it. Nil if it is another server's, or if that cannot be known.
  package func lease(on name: String) async -> Lease? {
    guard let cluster else { return .permanent }
    cluster.forgetOwner(of: name)
    return await cluster.owner(of: name)?.lease
  }

  /// Nil unless this server has the lease already.
  package func heldLease(on name: String) -> Lease? {
    guard let cluster else { return .permanent }
    return cluster.heldLease(name)
  }

  /// Goes on with what a board's last owner left undone.
  package func resumeWork(on board: String) {
    guard keys(of: board) != nil else { return }
    maintenance.schedule(board)
    webhookWork.yield(board)
  }

  /// The same for every board that has work left and no owner. Returns the boards that have
  /// placeholders, which expire only while a board is open.
  package func resumeAbandonedWork() async throws(StorageError) -> [String] {
    let (unfinished, undelivered, withPlaceholders) = try await readers.read { database in
      (
        try database.boardsNeedingMaintenance(),
        try database.rows(
          "SELECT DISTINCT board FROM webhooks JOIN boards ON boards.id = board WHERE cursor < seq"
        ) { $0.text(0) },
        try database.rows("SELECT id FROM boards WHERE has_placeholders") { $0.text(0) }
      )
    }
    // A board that is still being made looks abandoned, but its maker has its lease.
    for board in unfinished where heldLease(on: board) == nil { maintenance.schedule(board) }
    for board in undelivered { webhookWork.yield(board) }
    return withPlaceholders
  }

  func requireLease(on board: String) async throws(StorageError) -> Lease {
    guard let lease = await lease(on: board) else { throw .leaseLost }
    return lease
  }

  /// Runs one transaction that only the board's owner may make.
  func write<Value: Sendable>(
    asOwnerOf board: String, _ options: Writer.Options = [],
    _ work: @escaping @Sendable (Database) throws -> Value
  ) async throws(StorageError) -> Value {
    try await writer.write(options, under: [requireLease(on: board)], work)
  }
}
