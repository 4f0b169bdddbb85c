import Glibc
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

extension Store {
  /// It reads no disk, so a loop may call it. Keep `body` short, since it holds a lock.
  package func access<Value>(_ body: (AccessDirectory) throws -> Value) rethrows -> Value {
    try directory.withLock { try body($0) }
  }

  /// Makes the changes that `plan` adds, all or none. Plans run one at a time, so each sees what the
  /// last one did. They work on a full disk too, since they may be ending someone's access.
  /// The webhooks and feeds that rested on such access are removed with it.
  @discardableResult
  package func changeAccess<Value: Sendable>(
    _ plan: @escaping @Sendable (AccessDirectory, inout [AccessChange]) throws -> Value
  ) async throws -> Value {
    let (value, hasFirstAccount) = try await offload(to: writer.queue) { [self] in
      var changes: [AccessChange] = []
      let value = try plan(access(\.self), &changes)
      if changes.contains(where: \.canEndAccess) {
        let after = changes.reduce(into: access(\.self)) { $0.apply($1) }
        changes += after.removalsOfOrphans(at: time(nil))
      }
      defer { for board in changes.compactMap(\.boardOfWebhook) { webhookWork.yield(board) } }
      try writer.transaction(.essential) {
        for change in changes { try writer.database.apply(change) }
      }
      return directory.withLock { directory in
        let hadNone = directory.accounts.isEmpty
        for change in changes { directory.apply(change) }
        return (value, hadNone && !directory.accounts.isEmpty)
      }
    }
    if hasFirstAccount {
      for board in access({ Array($0.boards.keys) }) { maintenance.schedule(board) }
    }
    return value
  }

  /// Notes that a credential or a link was used. Nobody waits for that to be stored.
  package func noteUse(of id: String, at now: Int) {
    guard directory.withLock({ $0.noteUse(of: id, at: now) }) else { return }
    writer.queue.async { [writer] in
      try? writer.transaction(.repeatable) {
        try writer.database.run(
          "UPDATE credentials SET last_used = ? WHERE id = ?", .int(now), .text(id))
        try writer.database.run("UPDATE links SET last_used = ? WHERE id = ?", .int(now), .text(id))
      }
    }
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
