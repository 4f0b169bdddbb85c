import LiftboardRecords
import LiftboardRoom
import LiftboardStorage

/// Does what boards do when the time comes. The timers are stored, so a board is loaded only when
/// one of its own is due.
struct Scheduler: Sendable {
  private static let timersPerRound = 100
  /// One board's share of a round, past its first timer.
  private static let turnTime = Duration.milliseconds(50)

  let services: Services
  let shards: Shards

  /// Runs until it is cancelled. A round takes the boards in turn, and a second's rest follows it,
  /// so a board with very many timers delays mostly itself.
  func run() async {
    repeat {
      let boards = try? await services.store.boardsWithTimers(dueAt: Moment.now.unixSeconds)
      for board in boards ?? [] where !Task.isCancelled { try? await takeTurn(on: board) }
    } while (try? await Task.sleep(for: .seconds(1))) != nil
  }

  private func takeTurn(on board: String) async throws {
    let (store, now) = (services.store, Moment.now.unixSeconds)
    guard await store.lease(on: board) != nil else { return }
    let turn = TimerTurn(board: board, now: now, store: store, shards: shards)
    var deadline: ContinuousClock.Instant?
    for timer in try await store.timers(on: board, dueAt: now, limit: Self.timersPerRound) {
      var next = timer
      do {
        next = try await turn.run(timer)
      } catch {
        // Whatever could not load or store has been logged there.
        next.due = now + 30
      }
      try await store.save(next, on: board, at: now)
      deadline = deadline ?? .now + Self.turnTime
      guard .now <= deadline ?? .now, !Task.isCancelled else { return }
    }
  }
}
