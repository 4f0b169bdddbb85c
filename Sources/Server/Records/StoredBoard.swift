import LiftboardCoordinator

/// A board as storage hands it to a room.
package struct StoredBoard: Sendable {
  package let state: BoardState
  package let lineage: Lineage
  /// The last events up to the board's `seq`, as clients get them, oldest first.
  package let recentEvents: [[UInt8]]
  /// How much of the log had to be replayed on top of the latest checkpoint.
  package let replayed: LogSize

  package init(state: BoardState, lineage: Lineage, recentEvents: [[UInt8]], replayed: LogSize) {
    self.state = state
    self.lineage = lineage
    self.recentEvents = recentEvents
    self.replayed = replayed
  }
}

package struct LogSize: Equatable, Sendable {
  package var events: Int
  package var bytes: Int

  package init(events: Int = 0, bytes: Int = 0) {
    self.events = events
    self.bytes = bytes
  }
}
