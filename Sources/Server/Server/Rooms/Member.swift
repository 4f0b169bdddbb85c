import LiftboardCore
import LiftboardProtocol
import LiftboardRoom
import LiftboardTransport
import LiftboardWebSocket

/// One socket on a board. It hands on what the client says, no faster than the client may say it,
/// and spares the client what it is too far behind to use.
final class Member: WebSocketDelegate {
  /// Past this much unsent, the client is not read, since each answer would add to it.
  private static let readableBacklog = 1 << 20

  let socket: WebSocket
  let role: Role
  let caller: Caller
  private(set) var author: Author
  /// Its place in the host's audience, once it has been welcomed.
  var seat: Int?

  /// The results that go out with the next flush.
  private var answers: [OutgoingMessage]?
  /// Nil once it has left.
  private var host: Host?
  private var allowance = Allowance()
  private var isThrottled = false
  private var isReading = false
  private var unansweredCount = 0
  private var backlogLimit = Limits.unsentEventBytes
  /// The last presence that it was sent, while it is too far behind to be sent more.
  private var stalePresence: Box<Presence>?

  init(_ socket: WebSocket, _ author: Author, as role: Role, of host: Host) {
    self.socket = socket
    self.author = author
    self.role = role
    self.host = host
    self.caller = host.shard.makeCaller()
    socket.delegate = self
  }

  var hasLeft: Bool { host == nil }

  func leave() { host.take()?.remove(self) }

  func dismiss(_ reason: CloseReason) {
    leave()
    socket.close(reason)
  }

  // MARK: Sending

  /// Sends all that brings the client up to date. However large, that is not its falling behind.
  func welcome(with messages: [OutgoingMessage]) {
    backlogLimit += messages.reduce(0) { $0 + $1.byteCount }
    send(messages)
    regulateReading()
  }

  func owe(_ result: OpResult) {
    if answers == nil { answers = [] }
    answers?.append(OutgoingMessage(.result(result)))
  }

  /// Sends one tick's messages in one write.
  func deliver(_ broadcast: Broadcast) {
    if stalePresence == nil, answers == nil {
      if !socket.send(broadcast.all) { noteBacklog() }
      return
    }
    let answers = answers.take() ?? []
    unansweredCount -= answers.count
    send(broadcast.events + answers + (stalePresence == nil ? broadcast.presence : []))
    regulateReading()
  }

  func send(_ messages: [OutgoingMessage]) {
    guard !messages.isEmpty else { return }
    socket.send(messages)
    noteBacklog()
  }

  private func noteBacklog() {
    guard socket.isBehind, let host else { return }
    if stalePresence == nil { stalePresence = Box(host.room.presence) }
    if socket.backlog > backlogLimit { dismiss(.tooFarBehind) }
  }

  func drained() {
    backlogLimit = Limits.unsentEventBytes
    if let stale = stalePresence.take(), let update = host?.room.presence.update(from: stale.value),
      !update.isEmpty
    {
      send([OutgoingMessage(.presence(update))])
    }
    regulateReading()
  }

  // MARK: Receiving

  func received(_ payload: [UInt8], isText: Bool) {
    guard let host else { return }
    host.shard.tally.messagesReceived += 1
    do {
      try handle(ClientMessage(payload, isText: isText), in: host)
    } catch {
      send([OutgoingMessage(.error(error))])
    }
    charge(bytes: payload.count)
  }

  func receivedHeartbeat() { charge(bytes: 0) }
  func closed(_ reason: CloseReason) { leave() }

  private func charge(bytes: Int) {
    if let resumption = allowance.charge(bytes: bytes, at: .now) {
      isThrottled = true
      host?.shard.loop.schedule(at: resumption) { [self] in
        isThrottled = false
        regulateReading()
      }
    }
    regulateReading()
  }

  func regulateReading() {
    let mayRead =
      seat != nil && !isThrottled && unansweredCount < Limits.unansweredMessages
      && socket.backlog <= Self.readableBacklog && host?.shard.isClosing == false
    guard mayRead != exchange(&isReading, with: mayRead) else { return }
    if mayRead { socket.resumeReading() } else { socket.pauseReading() }
  }

  private func handle(_ message: ClientMessage, in host: Host) throws(ErrorMessage) {
    switch message {
    case .hover(let hover):
      host.room.perform(.hover(hover), by: author.peer)
    case .op(let op):
      unansweredCount += 1
      host.room.submit(op, by: author, as: role, from: caller)
    case .lift(let lift):
      guard role.canEdit else {
        throw ErrorMessage(.readOnly, "This link is for viewing, so it cannot lift anything.")
      }
      host.room.perform(.lift(lift), by: author.peer)
    case .release:
      host.room.perform(.release, by: author.peer)
    case .rename(let name):
      author = Author(peer: author.peer, name: name)
      host.room.join(author)
    case .ping:
      send([OutgoingMessage(.pong)])
    case .hello:
      throw ErrorMessage(.badMessage, "This connection has said hello already.")
    }
    host.roomChanged()
  }
}

/// Keeps a rarely needed value out of an object of which there are thousands.
private final class Box<Value> {
  let value: Value

  init(_ value: Value) { self.value = value }
}
