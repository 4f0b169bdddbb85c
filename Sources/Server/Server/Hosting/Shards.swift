import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardRoom
import LiftboardSockets
import LiftboardStorage

/// The way from any task to a board's host, on whichever loop that lives.
struct Shards: Sendable {
  private let all: [LoopBound<Shard>]
  private let services: Services
  /// One at a time, or an older count could reach a socket after a newer one.
  private let unreadCounts = ConcurrencyLimiter(of: "inboxes", admitting: 1, waitingLimit: .max)

  init(on loops: [EventLoop], services: Services) async {
    var all: [LoopBound<Shard>] = []
    for loop in loops {
      all.append(
        await loop.run { LoopBound(Shard(on: loop, among: loops, services: services), on: loop) })
    }
    self.all = all
    self.services = services
  }

  func stop() { for shard in all { shard.loop.stop() } }

  /// The hash is the same in every run, so that a benchmark can be repeated.
  func shard(of board: String) -> LoopBound<Shard> {
    all[Int(board.utf8.reduce(UInt(0)) { $0 &* 31 &+ UInt($1) } % UInt(all.count))]
  }

  /// Runs `body` on the board's loop, after loading the board if need be.
  func withHost<Value: Sendable>(
    of board: String, _ body: @escaping @Sendable (BoardHost) -> Value
  ) async throws(RouteError) -> Value {
    try await call(board) { host, reply in reply(body(host)) }
  }

  /// Puts a question to the room, and waits until its answer is on disk. If its request would do
  /// harm when sent twice, an unknown outcome does not invite the client to try again.
  func ask(
    _ board: String, isRepeatable: Bool = true,
    _ question: @escaping @Sendable (inout Room, Requester) -> Void
  ) async throws(RouteError) -> Answer.Outcome {
    let outcome: Answer.Outcome? = try await call(board) { host, reply in
      host.ask(question) { [unowned host] in reply(host.isClosed ? nil : $0) }
    }
    // A host that closes does not wait to learn whether its last commit was made.
    guard let outcome else {
      throw failure(isRepeatable ? .unanswered : .unknownOutcome, unlessDeleted: board)
    }
    return outcome
  }

  /// The same for an op. It throws if the op was not stored.
  func result(
    on board: String, isRepeatable: Bool = true,
    of submit: @escaping @Sendable (inout Room, Requester) -> Void
  ) async throws(RouteError) -> OpResult {
    let outcome = try await ask(board, isRepeatable: isRepeatable, submit)
    guard case .result(let result) = outcome else { throw .notStored }
    return result
  }

  /// The same as ``withHost(of:_:)``, for an answer that comes later.
  func call<Value: Sendable>(
    _ board: String, _ body: @escaping @Sendable (BoardHost, @escaping (Value) -> Void) -> Void
  ) async throws(RouteError) -> Value {
    let value: Value? = await withCheckedContinuation { continuation in
      shard(of: board).execute { shard in
        shard.withHost(of: board) { host in
          guard let host else { return continuation.resume(returning: nil) }
          body(host) { continuation.resume(returning: .some($0)) }
        }
      }
    }
    guard let value else { throw failure(.unavailable, unlessDeleted: board) }
    return value
  }

  private func failure(_ error: RouteError, unlessDeleted board: String) -> RouteError {
    services.store.keys(of: board) == nil ? .wrongKey : error
  }

  /// A board as it is now, even if it is another server's.
  func committedBoard(_ id: String) async throws -> Board {
    guard await services.store.lease(on: id) == nil else {
      return try await withHost(of: id) { $0.room.committed.board }
    }
    guard let stored = try await services.store.load(id) else { throw RouteError.wrongKey }
    return stored.state.board
  }

  /// Runs `body` only if the board is open.
  func ifOpen(_ board: String, _ body: @escaping @Sendable (BoardHost) -> Void) async {
    await shard(of: board).run { if let host = $0.hosts[board] { body(host) } }
  }

  /// Ends the sockets that have lost their access, on one board or on all.
  func recheckGrants(on board: String?) async {
    let recheck: @Sendable (BoardHost) -> Void = { [services] host in
      host.recheckGrants { services.accessControl.grant(for: $0.principal, on: $0.board, at: .now) }
    }
    if let board { return await ifOpen(board, recheck) }
    await each { for host in $0.hosts.values { recheck(host) } }
  }

  /// Tells these accounts' sockets how many unread notices they have.
  func announceUnread(of accounts: Set<String>) async {
    services.store.shareUnreadCounts(of: accounts)
    await sendUnread(of: accounts)
  }

  /// The same, for this server's boards only.
  func sendUnread(of accounts: Set<String>) async {
    try? await unreadCounts.run {
      var messages: [String: [UInt8]] = [:]
      for account in accounts {
        guard let count = try? await services.store.unreadCount(for: account) else { continue }
        messages[account] = ServerMessage.inbox(unread: count).encoded()
      }
      await each { [messages] in for host in $0.hosts.values { host.send(toAccounts: messages) } }
    }
  }

  @discardableResult
  func each<Value: Sendable>(_ body: @escaping @Sendable (Shard) -> Value) async -> [Value] {
    var values: [Value] = []
    for shard in all { values.append(await shard.run(body)) }
    return values
  }
}
