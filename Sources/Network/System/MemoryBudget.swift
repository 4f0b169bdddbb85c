/// The memory that heavy work may hold at once, across the whole process.
///
/// Work that has not begun waits its turn with ``reserve(_:patience:)``. Memory that is in use
/// already is counted with ``charge(_:)``, which can overdraw the budget.
package final class MemoryBudget: Sendable {
  /// Counts against the budget until it is deallocated.
  package final class Reservation: Sendable {
    private let budget: MemoryBudget
    private let bytes: Locked<Int>

    fileprivate init(_ bytes: Int, of budget: MemoryBudget) {
      self.budget = budget
      self.bytes = Locked(bytes)
    }

    deinit { resize(to: 0) }

    /// Never waits.
    package func resize(to count: Int) {
      let change = count - bytes.withLock { exchange(&$0, with: count) }
      if change != 0 { budget.update { $0.used += change } }
    }
  }

  private struct Waiter {
    let id: Int
    let bytes: Int
    let continuation: CheckedContinuation<Bool, Never>
  }

  private struct State {
    var used = 0
    var waiters: [Waiter] = []
    var lastID = 0
  }

  /// Work this small never waits, so that small boards do not feel what large ones do.
  package static let lightWork = 1 << 20
  private static let longestQueue = 256

  package let limit: Int
  private let state = Locked(State())

  package init(limit: Int) { self.limit = limit }

  package var used: Int { state.withLock { $0.used } }
  package var isOverdrawn: Bool { used > limit }

  package func charge(_ bytes: Int) -> Reservation {
    let reservation = Reservation(0, of: self)
    reservation.resize(to: bytes)
    return reservation
  }

  /// Waits until there is room, and returns nil if none comes in time. Work that is larger than
  /// the whole budget is let in once three quarters of it are free.
  package func reserve(_ bytes: Int, patience: Duration) async -> Reservation? {
    guard bytes > Self.lightWork else { return charge(bytes) }
    let id = state.withLock { state in
      state.lastID += 1
      return state.lastID
    }
    let timeout = Task {
      while (try? await Task.sleep(for: patience)) != nil { giveUp(id) }
    }
    defer { timeout.cancel() }
    let isGranted = await withCheckedContinuation { continuation in
      update { state in
        guard state.waiters.count < Self.longestQueue else {
          return continuation.resume(returning: false)
        }
        state.waiters.append(Waiter(id: id, bytes: bytes, continuation: continuation))
      }
    }
    return isGranted ? Reservation(bytes, of: self) : nil
  }

  private func giveUp(_ id: Int) {
    update { state in
      guard let index = state.waiters.firstIndex(where: { $0.id == id }) else { return }
      state.waiters.remove(at: index).continuation.resume(returning: false)
    }
  }

  /// Makes a change, and then lets in every waiter that fits, oldest first.
  private func update(_ change: (inout State) -> Void) {
    state.withLock { state in
      change(&state)
      while let index = state.waiters.firstIndex(where: {
        state.used + min($0.bytes, limit / 4 * 3) <= limit
      }) {
        let waiter = state.waiters.remove(at: index)
        state.used += waiter.bytes
        waiter.continuation.resume(returning: true)
      }
    }
  }
}
