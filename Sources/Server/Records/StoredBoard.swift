import LiftboardCoordinator
import LiftboardCore

/// A board as storage hands it to a room.
package struct StoredBoard: Sendable {
  package let state: BoardState
  package let lineage: Lineage
  /// The last events up to the board's `seq`, as clients get them, oldest first.
  package let recentEvents: [[UInt8]]
  /// The `seq` of the stored state, from which the log had to be replayed.
  package let checkpointSeq: Int

  package init(state: BoardState, lineage: Lineage, recentEvents: [[UInt8]], checkpointSeq: Int) {
    self.state = state
    self.lineage = lineage
    self.recentEvents = recentEvents
    self.checkpointSeq = checkpointSeq
  }
}
