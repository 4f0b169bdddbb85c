import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol
import LiftboardRecords

/// One open board: who is on it, what they hold, and the ops on their way to the disk.
///
/// It does no I/O and reads no clock. Its host tells it what has happened, and then takes from it
/// what is to be looked up, stored and sent. It is no actor, since re-entrancy would reorder ops.
/// It cannot be copied, so its host lends it to each call and retains none of its many tables.
package struct Room: ~Copyable {
  package struct Settings: Sendable {
    package var placeholderTimeout = Duration.seconds(30)
    package var fileLimit = Limits.fileBytes
    package var workPerTurn = Limits.workPerTurn

    package init() {}
  }

  var pipeline: CommitPipeline
  var queue = OpQueue()
  var tracker = PresenceTracker()
  var leases: PlaceholderLeases
  /// The answers that go out with the next delivery.
  var answers: [Answer] = []
  /// Those who are yet to hear that an op was not stored. Their later ops must not overtake it.
  var failedRequesters: Set<Requester> = []

  package init(_ stored: StoredBoard, _ settings: Settings = Settings(), at now: Moment) {
    pipeline = CommitPipeline(stored, settings)
    leases = PlaceholderLeases(timeout: settings.placeholderTimeout)
    // Sorted, so that a seeded run repeats itself.
    let promisers = stored.state.conflicts.promisers.sorted { $0.key.rawValue < $1.key.rawValue }
    for (item, promiser) in promisers { leases.begin(item, for: promiser.peer, at: now) }
  }

  /// The board as it is on disk. Nothing newer is ever shown to anyone.
  package var committed: BoardState { pipeline.committed }
  /// The same as `committed.board`, and cheaper.
  package var board: Board { pipeline.committed.board }
  package var lineage: Lineage { pipeline.lineage }
  /// As of the last delivery.
  package var presence: Presence { tracker.presence }

  /// All that is large in it, for whoever frees that on another thread.
  package var contents: some Sendable { pipeline }

  /// Whether nothing would be lost or left undone if the room were forgotten.
  package var isIdle: Bool { isSettled && leases.isEmpty && !hasDelivery && tracker.isEmpty }
  /// Whether every op that was submitted has its answer.
  package var isSettled: Bool { queue.isEmpty && pipeline.isSettled }

  // MARK: People

  /// Puts a peer on the board, or renames one that is.
  package mutating func join(_ author: Author, color: Int? = nil) {
    tracker.join(author, preferring: color)
  }

  package mutating func leave(_ peer: PeerID, at now: Moment) {
    tracker.leave(peer)
    leases.promiserLeft(peer, at: now)
  }

  package mutating func perform(_ gesture: Gesture, by peer: PeerID) {
    tracker.perform(gesture, by: peer, seq: pipeline.committed.seq)
  }

  package mutating func show(_ status: PeerStatus, of peer: PeerID) {
    tracker.show(status, of: peer)
  }

  /// Whether a client can go on from `position`, or else needs a snapshot.
  package func canResume(from position: Position) -> Bool {
    canResume(after: position.seq) && lineage.contains(position.seq, of: position.history)
  }

  /// The same, for a `seq` that is known to be of this history.
  package func canResume(after seq: Int) -> Bool { pipeline.canResume(after: seq) }

  /// An owner has erased them, so nobody can resume over them.
  package mutating func forgetEvents(through seq: Int) { pipeline.forgetEvents(through: seq) }

  /// The `events` messages that bring a client that can resume from `seq` to the last delivery.
  package func catchUp(from seq: Int) -> [[UInt8]] {
    Self.messages(holding: pipeline.sentEvents(after: seq))
  }

  // MARK: What to send

  package var hasDelivery: Bool { hasNews || tracker.hasChanges }
  /// Whether there is more to deliver than presence.
  package var hasNews: Bool { !answers.isEmpty || pipeline.hasUnsentEvents }

  /// All that has gathered since the last call, merged.
  package mutating func takeDelivery() -> Delivery {
    var delivery = Delivery(answers: exchange(&answers, with: []))
    if pipeline.hasUnsentEvents {
      delivery.events = Self.messages(holding: pipeline.takeUnsentEvents())
    }
    for answer in delivery.answers where answer.outcome.isFailure {
      failedRequesters.remove(answer.requester)
    }
    delivery.presence = tracker.publish(on: pipeline.committed)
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
