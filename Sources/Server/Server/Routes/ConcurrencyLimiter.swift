import LiftboardSystem

/// Lets a few requests at a time do work that takes a core or a thread. A few more may wait their turn.
final class ConcurrencyLimiter: Sendable {
  private struct State {
    var free: Int
    var waiting: [CheckedContinuation<Bool, Never>] = []
  }

  private let state: Locked<State>
  private let waitingLimit: Int
  /// What the work is called, in the plural.
  private let name: String

  init(of name: String, admitting count: Int, waitingLimit: Int) {
    self.name = name
    self.state = Locked(State(free: count))
    self.waitingLimit = waitingLimit
  }

  func run<Value>(_ work: () async throws -> Value) async throws -> Value {
    guard await enter() else {
      throw RouteError.tooFast("The server is busy with other \(name). Try again.")
    }
    defer { leave() }
    return try await work()
  }

  private func enter() async -> Bool {
    await withCheckedContinuation { turn in
      state.withLock { state in
        if state.free > 0 {
          state.free -= 1
          turn.resume(returning: true)
        } else if state.waiting.count < waitingLimit {
          state.waiting.append(turn)
        } else {
          turn.resume(returning: false)
        }
      }
    }
  }

  private func leave() {
    state.withLock { state in
      if state.waiting.isEmpty {
        state.free += 1
      } else {
        state.waiting.removeFirst().resume(returning: true)
      }
    }
  }
}
