import LiftboardCore
import LiftboardProtocol

/// The client's copy of the server's board and presence.
package struct Replica: Sendable {
  /// The server sent something that does not follow from what it sent before.
  package struct Gap: Error {}

  package private(set) var board = Board(title: "")
  package private(set) var presence = Presence()
  /// The latest welcome, or nil before the first.
  package private(set) var welcome: Welcome?

  package init() {}

  package var position: Position? {
    welcome.map { Position(history: $0.position.history, seq: board.seq) }
  }

  /// Whether the server is known not to have the feature.
  func lacks(_ feature: Feature) -> Bool {
    welcome?.serverFeatures.contains(feature.rawValue) == false
  }

  /// Starts over from a snapshot, or goes on from ``position`` if there is none.
  package mutating func join(_ welcome: Welcome, snapshot: Snapshot?) throws(Gap) {
    guard welcome.position.seq == (snapshot?.board.seq ?? position?.seq) else { throw Gap() }
    if let snapshot { board = snapshot.board }
    self.welcome = welcome
  }

  package mutating func apply(_ event: Event) throws(Gap) {
    guard board.seq < .max, event.seq == board.seq + 1 else { throw Gap() }
    for change in event.changes { board.apply(change) }
    board.seq = event.seq
    for id in presence.progress.keys where board[id]?.kind != .placeholder {
      presence.progress[id] = nil
    }
  }

  package mutating func apply(_ update: PresenceUpdate) { presence.apply(update) }

  /// Presence is unknown without a connection, and the next one begins by sending all of it.
  package mutating func forgetPresence() { presence = Presence() }
}
