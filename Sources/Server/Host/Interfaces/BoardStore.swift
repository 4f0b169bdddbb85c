import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

package enum StoreFailure: Error {
  /// Nothing was written, and a retry may succeed.
  case unavailable
  /// The stored board is not the one that the host knows, so no retry can succeed.
  case conflict
  case boardDeleted
}

/// One board's storage, as its host sees it.
///
/// Replies come on the host's loop, and never from inside the call. Lookups and commits are
/// answered in the order in which they ran.
package protocol BoardStore {
  /// False once another server may have the board.
  var isLeased: Bool { get }

  func lookUpResults(
    _ query: ResultQuery, reply: @escaping (Result<[OpKey: StoredResult], StoreFailure>) -> Void)

  /// Replies once the batch is on the disk.
  func commit(_ batch: Batch, reply: @escaping (Result<Void, StoreFailure>) -> Void)

  /// Stores a committed state, which shortens the next load. It may be skipped.
  func saveCheckpoint(_ state: BoardState, reply: @escaping () -> Void)
}
