import LiftboardCoordinator
import LiftboardCore
import LiftboardHost
import LiftboardLeases
import LiftboardRecords
import LiftboardSockets
import LiftboardStorage

/// One board's view of the store. It brings replies back to the board's loop, and logs failures.
struct LoopStore: BoardStore {
  let board: String
  let lease: Lease
  let services: Services
  let loop: EventLoop

  var isLeased: Bool { lease.isValid }

  func lookUpResults(
    _ query: ResultQuery, reply: @escaping (Result<[OpKey: StoredResult], StoreFailure>) -> Void
  ) {
    services.store.lookUpResults(query, on: board, reply: onLoop(reply))
  }

  func commit(_ batch: Batch, reply: @escaping (Result<Void, StoreFailure>) -> Void) {
    services.store.commit(batch, to: board, under: lease, reply: onLoop(reply))
  }

  func saveCheckpoint(_ state: BoardState, reply: @escaping () -> Void) {
    let reply = LoopBound(reply, on: loop)
    services.store.saveCheckpoint(state, of: board) { reply.execute { $0() } }
  }

  private func onLoop<Value: Sendable>(_ reply: @escaping (Result<Value, StoreFailure>) -> Void)
    -> @Sendable (Result<Value, StorageError>) -> Void
  {
    loop.callback { reply($0.mapError(failure)) }
  }

  private func failure(for error: StorageError) -> StoreFailure {
    if error.isConflict { return services.store.keys(of: board) == nil ? .boardDeleted : .conflict }
    services.log.error("could not store", ["board": board, "cause": error])
    // Only the store knows what the board is now. Clients send again what has had no answer.
    return error.kind == .unknownOutcome ? .conflict : .unavailable
  }
}
