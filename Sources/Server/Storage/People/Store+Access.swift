import Glibc
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

extension Store {
  /// It reads no disk, so a loop may call it. Keep `body` short, since it holds a lock.
  package func access<Value>(_ body: (AccessDirectory) throws -> Value) rethrows -> Value {
    try directory.withLock { try body($0) }
  }

  /// Makes the changes that `plan` adds, all or none. Plans run one at a time on all servers, so each
  /// sees what the last one did. They work on a full disk too, since they may be ending someone's access.
  /// The webhooks and feeds that rested on such access are removed with it.
  @discardableResult
  package func changeAccess<Value: Sendable>(
    _ plan: @escaping @Sendable (AccessDirectory, inout [AccessChange]) throws -> Value
  ) async throws -> Value {
    let hadAccounts = access { !$0.accounts.isEmpty }
    let value = try await offload(to: accessWriter.queue) { [self] in
      var (planned, changes) = (Result<Value, any Error>?.none, [AccessChange]())
      try accessWriter.transaction(.essential) {
        try cluster?.access.lock(in: accessWriter.database)
        try cluster?.access.refreshAndWait()
        changes = []
        planned = Result { try plan(access(\.self), &changes) }
        if case .failure = planned { changes = [] }
        if changes.contains(where: \.canEndAccess) {
          let after = changes.reduce(into: access(\.self)) { $0.apply($1) }
          changes += after.removalsOfOrphans(at: time(nil))
        }
        try write(changes, in: accessWriter.database)
      }
      noteCommitted(changes)
      return try (planned ?? .failure(StorageError.shuttingDown)).get()
    }
    try? await refreshAccess()
    if !hadAccounts, access({ !$0.accounts.isEmpty }) { followAllBoards() }
    return value
  }

  /// Brings in what other servers have changed.
  package func refreshAccess() async throws(StorageError) { try await cluster?.access.refresh() }

  /// Search and notices begin with the first account.
  package func followAllBoards() {
    for board in access({ Array($0.boards.keys) }) { maintenance.schedule(board) }
  }

  /// Notes that a credential or a link was used. Nobody waits for that to be stored.
  package func noteUse(of id: String, at now: Int) {
    guard let last = directory.withLock({ $0.noteUse(of: id, at: now) }) else { return }
    accessWriter.queue.async { [accessWriter, cluster] in
      let database = accessWriter.database
      // Other servers need to know only so that they do not take a session for idle.
      let follower = last / 3600 == now / 3600 ? nil : cluster?.access
      try? accessWriter.transaction(follower == nil ? .repeatable : []) {
        try follower?.log([AccessKey(.credential, id), AccessKey(.link, id)], in: database)
        try database.send("UPDATE credentials SET last_used = ? WHERE id = ?", .int(now), .text(id))
        try database.send("UPDATE links SET last_used = ? WHERE id = ?", .int(now), .text(id))
      }
    }
  }

  /// Has other servers tell these accounts' sockets how many unread notices they have.
  package func shareUnreadCounts(of accounts: Set<String>) {
    guard let cluster else { return }
    accessWriter.queue.async { [accessWriter] in
      try? accessWriter.transaction([]) {
        try cluster.access.log(accounts.map { AccessKey(.unread, $0) }, in: accessWriter.database)
      }
    }
  }

  /// Call it in a transaction, and ``noteCommitted(_:)`` after that.
  func write(_ changes: [AccessChange], in database: Database) throws {
    try cluster?.access.log(changes.compactMap(AccessKey.init), in: database)
    for change in changes { try database.apply(change) }
  }

  /// With several servers, the directory is left to ``refreshAccess()``, which keeps their order.
  func noteCommitted(_ changes: [AccessChange]) {
    guard cluster == nil else { return }
    directory.withLock { for change in changes { $0.apply(change) } }
    for board in changes.compactMap(\.boardOfWebhook) { webhookWork.yield(board) }
  }

  /// Newest first.
  package func audit(of board: String, before id: Int, limit: Int) async throws(StorageError)
    -> ResultPage<AuditEntry>
  {
    let entries = try await readers.read(board: board) {
      try $0.audit(before: id, limit: limit + 1)
    }
    return ResultPage(entries: Array(entries.prefix(limit)), hasMore: entries.count > limit)
  }

  /// The person that each account has claimed to be.
  package func claims(on board: String) async throws(StorageError) -> [(
    account: String, person: ItemID
  )] {
    try await readers.read { database in
      try database.rows(
        "SELECT account, person FROM claims WHERE board = ? ORDER BY account", .text(board)
      ) {
        ($0.text(0), ItemID(rawValue: $0.text(1)))
      }
    }
  }

  /// An account has one claim on a board at a time. Nil withdraws it.
  package func setClaim(_ person: ItemID?, of account: String, on board: String)
    async throws(StorageError)
  {
    try await writer.write { database in
      try database.run(
        "DELETE FROM claims WHERE board = ? AND account = ?", .text(board), .text(account))
      guard let person else { return }
      try database.run(
        "INSERT INTO claims SELECT id, ?, ? FROM boards WHERE id = ?", .text(account), .id(person),
        .text(board))
    }
  }
}

extension DatabaseLocation {
  /// For a command that runs beside the server: who may do what, and the secret that signs links.
  package func readAccess() throws(StorageError) -> (directory: AccessDirectory, secret: [UInt8]) {
    try storing {
      try readCurrent { (try $0.accessDirectory(), try $0.storedSecret() ?? []) }
    }
  }
}
