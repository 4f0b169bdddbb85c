import LiftboardCalendar
import LiftboardCore
import LiftboardProtocol
import LiftboardRoom
import LiftboardSystem
import LiftboardWebSocket

/// One socket on a board. It applies backpressure in both directions: it reads no faster than the
/// client may send, and leaves out presence while the client is behind.
package final class PeerConnection {
  /// What is kept only while the client is behind, since there can be thousands that are not.
  final class Backlog {
    /// The size of its welcome, which does not count as falling behind.
    var welcomeBytes = 0
    /// Held so that later snapshots share its pieces, and so that it counts against the budget.
    var snapshot: EncodedSnapshot?
    /// What has been queued since: broadcasts, and messages for this client alone.
    var (sharedBytes, ownBytes) = (0, 0)
    /// How much of that was still waiting at the last check.
    var lastChecked = 0
  }

  /// Past this much unsent, the client is not read, since each answer would add to it.
  private static let readableBacklog = 1 << 20
  private static let pointInterval = Duration.milliseconds(100)
  /// After reading this much, it lets the rest of the loop have a turn.
  private static let bytesPerTurn: Int32 = 128 << 10

  // What a fan-out reads comes first, since fetching it from memory is much of a fan-out's cost.
  private var subscription: Subscription
  /// How far it has been sent the host's events.
  private var eventPosition = 0
  private(set) var backlog: Backlog?
  /// The results that go out with the next flush.
  private var results: [OutgoingMessage]?
  package let socket: any PeerSocket
  private let identifiers: (socket: ObjectIdentifier, transport: ObjectIdentifier?)
  /// Its place among the host's welcomed peers. Nil before its welcome, and once it has left.
  var index: Int?

  /// Whether it is among the host's urgent peers.
  var isUrgent = false
  /// Nil once it has left.
  private var host: BoardHost?
  let grant: Grant
  let requester: Requester
  private(set) var author: Author
  private var points: Throttle<Point>?
  private var statuses: Throttle<PeerStatus>?
  private var rateLimiter = RateLimiter()
  private var unanswered: (count: Int32, bytes: Int32) = (0, 0)
  private var bytesThisTurn: Int32 = 0
  private var isThrottled = false
  private var isReading = false

  init(
    _ socket: any PeerSocket, _ author: Author, _ grant: Grant, requester: Requester,
    attention: Attention?, of host: BoardHost
  ) {
    self.socket = socket
    identifiers = (ObjectIdentifier(socket), socket.transport)
    self.author = author
    self.grant = grant
    self.requester = requester
    self.host = host
    subscription = Subscription(attention, of: author.peer, to: host.feed)
  }

  var hasLeft: Bool { host == nil }
  var isVisible: Bool { subscription.isVisible }

  package func closed(_ reason: CloseReason) {
    backlog = nil
    points?.cancel()
    statuses?.cancel()
    host?.feed.leave(subscription.group)
    host.take()?.remove(self)
  }

  func disconnect(_ reason: CloseReason) {
    closed(reason)
    socket.close(reason)
  }

  // MARK: Sending

  /// Sends all that brings the client up to date: `first`, its presence, and then `missed`.
  func welcome(
    with first: [OutgoingMessage], then missed: [OutgoingMessage], snapshot: EncodedSnapshot?
  ) {
    guard let host else { return }
    eventPosition = host.events.end
    let presence = advancePresence(in: host)
    let messages = first + presence.messages + missed
    socket.send(messages)
    if let backlog = fallBehindIfBlocked() {
      backlog.welcomeBytes = messages.byteCount
      backlog.sharedBytes = messages.byteCount - (snapshot?.body.byteCount ?? 0)
      backlog.snapshot = snapshot
    }
    regulateReading()
  }

  func queue(_ result: OpResult) {
    if results == nil { results = [] }
    results?.append(OutgoingMessage(.result(result)))
  }

  /// Fetches the objects that ``deliver(from:)`` will reach through this one.
  func prefetchParts() {
    subscription.ownIdentifier?.prefetch()
    identifiers.socket.prefetch()
    identifiers.transport?.prefetch()
  }

  /// Sends what the client lacks in one write: events, its results, and then presence.
  func deliver(from host: BoardHost) {
    guard index != nil else { return }
    let end = host.events.end
    if backlog == nil, results == nil, let step = subscription.takeUsualStep() {
      return send(step, after: exchange(&eventPosition, with: end)..<end, of: host)
    }
    let presence = advancePresence(in: host)
    let position = exchange(&eventPosition, with: end)
    if backlog == nil, results == nil, presence.own == nil {
      return send(presence.shared, after: position..<end, of: host)
    }
    let results = results.take() ?? []
    unanswered.count -= Int32(results.count)
    if unanswered.count == 0 { unanswered.bytes = 0 }
    let (events, shared) = (host.events.messages(after: position), presence.shared.messages)
    let own = presence.own.map { [$0] } ?? []
    if case let messages = events + results + shared + own, !messages.isEmpty {
      socket.send(messages)
      if socket.backlog > 0 { noteBacklog(shared: events + shared, own: results + own) }
    }
    regulateReading()
  }

  /// A write that many clients share.
  private func send(_ step: Transition, after events: Range<Int>, of host: BoardHost) {
    guard !events.isEmpty || !step.isEmpty else { return }
    let bundle = step.bundle(of: events, in: host.events)
    if !socket.send(bundle) { noteBacklog(shared: bundle.messages, own: []) }
  }

  private func advancePresence(in host: BoardHost) -> Subscription.Step {
    guard backlog == nil, isVisible else { return Subscription.Step(shared: host.feed.standstill) }
    return subscription.advance(in: host.feed, on: host.room.board)
  }

  func send(_ messages: [OutgoingMessage]) {
    socket.send(messages)
    noteBacklog(shared: [], own: messages)
  }

  /// The socket has sent everything. The client gets the presence that it missed, merged.
  package func drained() {
    if backlog.take() != nil, let host {
      subscription.catchUp()
      deliver(from: host)
    }
    regulateReading()
  }

  private func noteBacklog(shared: [OutgoingMessage], own: [OutgoingMessage]) {
    guard let backlog = fallBehindIfBlocked(), let host else { return }
    backlog.sharedBytes += shared.byteCount
    backlog.ownBytes += own.byteCount
    if socket.backlog > host.context.settings.backlogLimit + backlog.welcomeBytes {
      disconnect(.tooFarBehind)
    }
  }

  private func fallBehindIfBlocked() -> Backlog? {
    guard socket.backlog > 0, let host else { return nil }
    if backlog == nil {
      backlog = Backlog()
      host.watchBacklogs()
    }
    return backlog
  }

  // MARK: Receiving

  package func received(_ payload: [UInt8], isText: Bool) {
    guard let host else { return }
    host.context.counters.messagesReceived += 1
    do {
      try handle(ClientMessage(payload, isText: isText), ofSize: payload.count, in: host)
    } catch {
      send([OutgoingMessage(.error(error))])
    }
    if payload.count >= BoardHost.largeStepBytes { host.pause() }
    charge(bytes: payload.count)
  }

  package func receivedHeartbeat() { charge(bytes: 0) }

  func regulateReading() {
    let mayRead =
      index != nil && !isThrottled && unanswered.count < Limits.unansweredMessages
      && unanswered.bytes < Limits.unansweredBytes && host?.isDraining == false
      && (backlog == nil || socket.backlog <= Self.readableBacklog)
    guard mayRead != exchange(&isReading, with: mayRead) else { return }
    if mayRead { socket.resumeReading() } else { socket.pauseReading() }
  }

  private func charge(bytes: Int) {
    guard let clock = host?.clock else { return }
    let now = clock.uptime
    bytesThisTurn += Int32(bytes)
    let turnEnd = bytesThisTurn >= Self.bytesPerTurn ? now : nil
    if let resumption = rateLimiter.charge(bytes: bytes, at: now) ?? turnEnd {
      (isThrottled, bytesThisTurn) = (true, 0)
      _ = clock.schedule(at: resumption) { [self] in
        isThrottled = false
        regulateReading()
      }
    }
    regulateReading()
  }

  private func handle(_ message: ClientMessage, ofSize size: Int, in host: BoardHost)
    throws(ErrorMessage)
  {
    switch message {
    case .hover(let hover):
      host.room.perform(.hover(hover), by: author.peer)
    case .op(let op):
      try op.checkSchedules()
      unanswered = (unanswered.count + 1, unanswered.bytes + Int32(size))
      host.room.submit(op, by: author, as: grant.role, from: requester)
    case .lift(let lift):
      guard grant.role.canEdit else {
        throw ErrorMessage(.readOnly, "This link is for viewing, so it cannot lift anything.")
      }
      points?.cancel()
      host.room.perform(.lift(lift), by: author.peer)
    case .release:
      points?.cancel()
      host.room.perform(.release, by: author.peer)
    case .point(let point):
      points = points ?? Throttle(interval: Self.pointInterval, on: host.clock)
      points?.pass(point) { [id = author.peer] point in
        host.update { $0.perform(.point(point), by: id) }
      }
    case .status(let status):
      statuses = statuses ?? Throttle(interval: Self.pointInterval, on: host.clock)
      statuses?.pass(status.allowed(for: grant.role)) { [id = author.peer] status in
        host.update { $0.show(status, of: id) }
      }
    case .attention(let attention):
      subscription.change(to: attention, of: author.peer, in: host.feed)
      host.putFirst(self)
    case .rename(let name):
      author = grant.author(author.peer, claiming: name)
      host.room.join(author)
    case .ping:
      send([OutgoingMessage(.pong)])
    case .hello:
      throw ErrorMessage(.badMessage, "This connection has said hello already.")
    }
    host.roomChanged()
  }
}

extension [OutgoingMessage] {
  fileprivate var byteCount: Int { reduce(0) { $0 + $1.byteCount } }
}
