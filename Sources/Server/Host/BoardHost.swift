import LiftboardCore
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardSystem
import LiftboardWebSocket

/// Runs one open board: joining, storing, delivery, backpressure and unloading.
///
/// It reaches the world only through a store, an audience and a clock, so the server and the
/// simulation run the same code. It is not `Sendable`, so the compiler keeps it on its loop.
package final class BoardHost {
  enum Recipient {
    case peer(PeerConnection)
    case request((Answer.Outcome) -> Void)
  }

  /// A step that takes this long, or handles this many bytes, is followed by a pause.
  static let (longStep, largeStepBytes) = (Duration.milliseconds(10), 256 << 10)
  private static let pauseTime = Duration.milliseconds(5)

  let context: HostContext
  let store: any BoardStore
  let audience: any Audience
  package internal(set) var room: Room
  /// Everyone who has said `hello`.
  package private(set) var peers: [PeerID: PeerConnection] = [:]
  /// Those of them who have been welcomed, in no order.
  var welcomed: [PeerConnection] = []
  var recipients: [Requester: Recipient] = [:]
  var joins = PendingJoins()
  let snapshots: SnapshotCache
  let feed: PresenceFeed
  var events = EventBuffer()
  var fanOut: FanOut?
  /// Whether something has changed since the last fan-out began.
  var isFanOutWanted = false
  /// Those who wait for an answer, a proposal or a view of their own.
  var urgent: [PeerConnection] = []
  var pacer: Pacer
  var checkpoints: CheckpointSchedule
  /// What the send queues of clients that are behind hold.
  let backlogMemory: MemoryBudget.Reservation
  let flushTimer: DeadlineTimer
  let backlogTimer: DeadlineTimer
  private(set) var isDraining = false
  private let expiryTimer: DeadlineTimer
  private let idleTimer: DeadlineTimer
  private let pauseTimer: DeadlineTimer
  private var isPaused = false
  /// Nil once it has closed.
  private var onClose: ((BoardHost) -> Void)?
  private var isTurnDue = false
  private var requesterCount = 0
  /// The next to join most likely has the same.
  private var lastGrant: Grant?

  package init(
    _ stored: StoredBoard, store: any BoardStore, audience: any Audience, context: HostContext,
    onClose: @escaping (BoardHost) -> Void
  ) {
    let (settings, clock) = (context.settings, context.clock)
    self.context = context
    self.store = store
    self.audience = audience
    self.onClose = onClose
    room = Room(stored, settings.room, at: clock.now)
    snapshots = SnapshotCache(audience: audience, clock: clock)
    feed = PresenceFeed(limits: settings.audience)
    pacer = Pacer(pinnedTo: settings.tick)
    checkpoints = CheckpointSchedule(
      fewestEvents: settings.checkpointEvents, after: stored.replayed)
    backlogMemory = context.memory.charge(0)
    (flushTimer, backlogTimer) = (DeadlineTimer(on: clock), DeadlineTimer(on: clock))
    (expiryTimer, idleTimer) = (DeadlineTimer(on: clock), DeadlineTimer(on: clock))
    pauseTimer = DeadlineTimer(on: clock)
    roomChanged()
    checkpointIfDue()
  }

  package var isClosed: Bool { onClose == nil }
  var clock: any HostClock { context.clock }

  // MARK: Sockets

  /// Takes a socket whose `hello` has been accepted, and whose reading is paused.
  package func join(_ socket: any PeerSocket, as id: PeerID, with grant: Grant, saying hello: Hello)
    -> PeerConnection
  {
    let grant = lastGrant.flatMap { $0 == grant ? $0 : nil } ?? grant
    lastGrant = grant
    let author = grant.author(id, claiming: hello.name)
    let peer = PeerConnection(
      socket, author, grant, requester: makeRequester(), attention: hello.attention, of: self)
    peers[author.peer]?.disconnect(.superseded)
    peers[author.peer] = peer
    recipients[peer.requester] = .peer(peer)
    room.join(author, color: grant.identity?.color ?? hello.color)
    joins.arrivals.append((peer, hello.since))
    roomChanged()
    return peer
  }

  /// Ends the sockets whose grants are no longer what `current` says. Those that still have some
  /// access are told to connect again.
  package func recheckGrants(_ current: (Grant) -> Grant?) {
    var known: [Grant: Grant?] = [:]
    for peer in peers.values {
      let grant = known[peer.grant] ?? current(peer.grant)
      known[peer.grant] = .some(grant)
      if grant != peer.grant { peer.disconnect(grant == nil ? .wrongKey : .accessChanged) }
    }
  }

  /// Sends a message to the sockets of some accounts.
  package func send(toAccounts messages: [String: [UInt8]]) {
    for peer in welcomed {
      guard let message = peer.grant.identity.flatMap({ messages[$0.account] }) else { continue }
      peer.send([OutgoingMessage(message)])
    }
  }

  func remove(_ peer: PeerConnection) {
    peers[peer.author.peer] = nil
    recipients[peer.requester] = nil
    if let index = peer.index.take() {
      welcomed.swapAt(index, welcomed.count - 1)
      welcomed.removeLast()
      if index < welcomed.count { welcomed[index].index = index }
    }
    room.leave(peer.author.peer, at: clock.now)
    roomChanged()
  }

  // MARK: Requests

  /// Changes the room in a way that needs no answer.
  package func update<Value>(_ change: (inout Room) -> Value) -> Value {
    defer { roomChanged() }
    return change(&room)
  }

  /// Asks something of the room that is answered once it is on disk.
  package func ask(
    _ question: (inout Room, Requester) -> Void, reply: @escaping (Answer.Outcome) -> Void
  ) {
    let requester = makeRequester()
    recipients[requester] = .request(reply)
    update { question(&$0, requester) }
  }

  private func makeRequester() -> Requester {
    requesterCount += 1
    return Requester(requesterCount)
  }

  // MARK: Closing

  /// Reads no more from its sockets, so that what it has can settle.
  package func beginDraining() {
    isDraining = true
    for peer in welcomed { peer.regulateReading() }
  }

  /// Disconnects everyone. What is not on disk yet gets no answer.
  package func close(_ reason: CloseReason) {
    guard let onClose = onClose.take() else { return }
    onClose(self)
    for peer in peers.values { peer.disconnect(reason) }
    for case .request(let reply) in exchange(&recipients, with: [:]).values { reply(.notStored) }
    for timer in [flushTimer, backlogTimer, expiryTimer, idleTimer, pauseTimer] { timer.cancel() }
    snapshots.close()
    (fanOut, urgent) = (nil, [])
    for reply in exchange(&joins, with: PendingJoins()).requests { reply(nil) }
  }

  /// Returns whether it closed. A server that wakes from a freeze must show nothing of what it knew.
  @discardableResult
  package func closeUnlessLeased() -> Bool {
    guard !store.isLeased else { return false }
    close(.cutOff)
    return true
  }

  // MARK: Turns

  /// The room's output is taken after the loop has read all that is ready, so that it is gathered.
  func roomChanged() {
    guard !exchange(&isTurnDue, with: true) else { return }
    clock.later { [self] in
      isTurnDue = false
      if !isClosed, !isPaused { takeTurn() }
    }
  }

  /// Holds back the next turn for a moment. Another board's op takes several turns of the loop, and
  /// would otherwise wait behind every step of a large one: reading, deciding, storing and sending.
  func pause() {
    guard !isClosed, !exchange(&isPaused, with: true) else { return }
    pauseTimer.set(to: clock.uptime + Self.pauseTime) { [self] in
      isPaused = false
      roomChanged()
    }
  }

  private func takeTurn() {
    startStoring()
    flushWhenDue()
    if !hasUndelivered, !room.hasDelivery { feed.forgetTransitions() }
    // Never in the past, or a long run of expiries would keep the loop in its timers.
    expiryTimer.set(to: room.nextExpiry.map { max($0, clock.uptime) }) { [self] in
      update { $0.expirePlaceholders(at: clock.now) }
    }
    idleTimer.set(to: isIdle ? clock.uptime + context.settings.idleTime : nil) { [self] in
      if isIdle { close(.unavailable) }
    }
  }

  private var isIdle: Bool { recipients.isEmpty && room.isIdle }
}
