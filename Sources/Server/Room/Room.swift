import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol
import LiftboardRecords

/// One open board: who is on it, what they hold, and the ops on their way to the disk.
///
/// It does no I/O and reads no clock. Its host tells it what has happened, and then takes from it
/// what is to be recalled, stored and sent. It is no actor, since re-entrancy would reorder ops.
package struct Room {
  var journal: Journal
  var inbox = Inbox()
  var stage = Stage()
  var leases: Leases
  var delivery = Delivery()
  /// Those who are yet to hear that an op was not stored. Their later ops must not overtake it.
  var dismissed: Set<Caller> = []

  package init(_ stored: StoredBoard, placeholderTimeout: Duration, fileLimit: Int, at now: Moment)
  {
    journal = Journal(stored, fileLimit: fileLimit)
    leases = Leases(timeout: placeholderTimeout)
    leases.track(stored.state.conflicts.promisers, at: now)
  }

  /// The board as it is on disk. Nothing newer is ever shown to anyone.
  package var committed: BoardState { journal.committed }
  package var history: String { journal.lineage.current }
  /// As of the last delivery.
  package var presence: Presence { stage.presence }

  /// Whether nothing would be lost or left undone if the room were forgotten.
  package var isIdle: Bool { isSettled && leases.isEmpty && !hasDelivery && stage.isEmpty }
  /// Whether every op that was submitted has its answer.
  package var isSettled: Bool { inbox.isEmpty && journal.isSettled }

  // MARK: People

  /// Puts a peer on the board, or renames one that is.
  package mutating func join(_ author: Author) { stage.seat(author) }

  package mutating func leave(_ peer: PeerID, at now: Moment) {
    stage.unseat(peer)
    leases.renewAll(of: peer, at: now)
  }

  package mutating func perform(_ gesture: Gesture, by peer: PeerID) {
    stage.perform(gesture, by: peer, seq: committed.seq)
  }

  /// Whether a client can go on from `position`, or else needs a snapshot.
  package func canResume(from position: Position) -> Bool { journal.canResume(from: position) }

  /// The `events` messages that bring a client that can resume from `seq` to the last delivery.
  package func catchUp(from seq: Int) -> [[UInt8]] {
    Self.messages(holding: journal.sentEvents(after: seq))
  }

  // MARK: What to send

  package var hasDelivery: Bool { hasNews || stage.hasChanges }
  /// Whether there is more to deliver than presence.
  package var hasNews: Bool { !delivery.isEmpty || journal.hasUnsentEvents }

  /// All that has gathered since the last call, merged.
  package mutating func takeDelivery() -> Delivery {
    var delivery = exchange(&delivery, with: Delivery())
    delivery.events = Self.messages(holding: journal.takeUnsentEvents())
    for answer in delivery.answers where answer.outcome == .notStored {
      dismissed.remove(answer.caller)
    }
    delivery.presence = stage.publish(on: journal.committed)
    return delivery
  }

  /// Many clients refuse a message of over a megabyte, so events are split well short of that.
  private static func messages(holding events: [[UInt8]]) -> [[UInt8]] {
    var messages: [[UInt8]] = []
    var rest = events[...]
    while let first = rest.first {
      var room = Limits.messageBytes / 4 - first.count
      let others = rest.dropFirst().prefix { event in
        room -= event.count
        return room >= 0
      }
      messages.append(ServerMessage.events(encoded: rest.prefix(others.count + 1)))
      rest.removeFirst(others.count + 1)
    }
    return messages
  }
}
