import LiftboardRoom
import LiftboardSockets

/// The way from any task to a board's room, on whichever loop that lives.
struct Shards: Sendable {
  let all: [Shard]

  /// The hash is the same in every run, so that a benchmark can be repeated.
  func shard(of board: String) -> Shard {
    all[Int(board.utf8.reduce(UInt(0)) { $0 &* 31 &+ UInt($1) } % UInt(all.count))]
  }

  /// Runs `body` on the board's loop, after opening the board if need be.
  func withHost<Value: Sendable>(of board: String, _ body: @escaping @Sendable (Host) -> Value)
    async throws(RouteError) -> Value
  {
    try await call(board) { host, reply in
      reply(body(host))
      host.roomChanged()
    }
  }

  /// Puts a question to the room, and waits until its answer is on disk.
  func ask(_ board: String, _ question: @escaping @Sendable (inout Room, Caller) -> Void)
    async throws(RouteError) -> Answer.Outcome
  {
    try await call(board) { host, reply in host.ask(question, reply: reply) }
  }

  /// Runs `body` only if the board is open.
  func ifOpen(_ board: String, _ body: @escaping @Sendable (Host) -> Void) async {
    let shard = shard(of: board)
    await shard.loop.run { if let host = shard.hosts[board] { body(host) } }
  }

  @discardableResult
  func each<Value: Sendable>(_ body: @escaping @Sendable (Shard) -> Value) async -> [Value] {
    var values: [Value] = []
    for shard in all { values.append(await shard.loop.run { body(shard) }) }
    return values
  }

  private func call<Value: Sendable>(
    _ board: String, _ body: @escaping @Sendable (Host, @escaping (Value) -> Void) -> Void
  ) async throws(RouteError) -> Value {
    let shard = shard(of: board)
    let value: Value? = await withCheckedContinuation { continuation in
      shard.loop.execute {
        shard.withHost(of: board) { host in
          guard let host else { return continuation.resume(returning: nil) }
          body(host) { continuation.resume(returning: $0) }
        }
      }
    }
    guard let value else {
      throw shard.services.store.keys(of: board) == nil ? .wrongKey : .unavailable
    }
    return value
  }
}
