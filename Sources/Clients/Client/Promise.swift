import LiftboardSystem

/// A value that comes later, which any number of tasks may wait for. The first outcome counts.
final class Promise<Value: Sendable>: Sendable {
  private struct State {
    var outcome: Result<Value, ClientError>?
    var waiters: [AsyncStream<Never>.Continuation] = []
  }

  private let state = Locked(State())

  var value: Value {
    get async throws(ClientError) {
      // Waiting on a stream, unlike on a continuation, ends when the task is cancelled.
      let (signal, waiter) = AsyncStream.makeStream(of: Never.self)
      state.withLock { if $0.outcome == nil { $0.waiters.append(waiter) } else { waiter.finish() } }
      for await _ in signal {}
      return try (state.withLock(\.outcome) ?? .failure(.cancelled)).get()
    }
  }

  func resolve(_ outcome: Result<Value, ClientError>) {
    let waiters = state.withLock { state in
      state.outcome = state.outcome ?? outcome
      return exchange(&state.waiters, with: [])
    }
    for waiter in waiters { waiter.finish() }
  }
}
