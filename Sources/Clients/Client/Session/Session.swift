import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A client's side of the protocol across all its connections, with no I/O, clock or randomness.
///
/// The caller reports each event. The session returns the updates, and queues messages to send.
package struct Session: Sendable {
  package private(set) var replica = Replica()
  package private(set) var outbox = Outbox()
  package private(set) var status = ConnectionStatus.connecting

  private var hello: Hello
  private var drag: OwnDrag?
  /// The server forgets these with the connection, so they are kept to send again.
  private var shown = (pointer: Pointer?.none, status: PeerStatus())
  private var outgoing: [ClientMessage] = []
  private var opCount = 0
  private var hasSaidHello = false

  /// - Parameters:
  ///   - key: one of the board's keys.
  ///   - secret: the protocol's `client`, which must be new and random.
  ///   - name: what others see.
  ///   - attention: what it can show, or nil for everything.
  package init(key: String, secret: String, name: String, attention: Attention? = nil) {
    hello = Hello(key: key, client: secret, name: name)
    hello.attention = attention
  }

  package var attention: Attention? { hello.attention }
  package var isClosed: Bool { if case .closed = status { true } else { false } }

  /// Nil before the first welcome. With pending ops it costs a copy of the board.
  package var liveBoard: LiveBoard? {
    guard let welcome = replica.welcome, let position = replica.position else { return nil }
    var board = replica.board
    let pendingItems = outbox.overlay(&board)
    return LiveBoard(
      board: board, confirmed: replica.board, position: position, pendingOps: outbox.ops.map(\.id),
      pendingItems: pendingItems, presence: replica.presence, peer: welcome.peer,
      role: welcome.role, status: status, welcome: welcome)
  }

  /// The messages to send now, in order.
  package mutating func takeOutgoing() -> [ClientMessage] { exchange(&outgoing, with: []) }

  // MARK: The connection

  package mutating func socketOpened() {
    hello.since = replica.position
    (outgoing, hasSaidHello) = ([.hello(hello)], true)
  }

  package mutating func socketClosed(cause: String) -> [Update] {
    hasSaidHello = false
    guard !isClosed, status != .offline(cause: cause) else { return [] }
    return leave(for: .offline(cause: cause))
  }

  /// Ends the session, and answers each op that is still waiting with the error.
  package mutating func close(_ error: ClientError?) -> [Update] {
    guard !isClosed else { return [] }
    let unanswered = exchange(&outbox, with: Outbox()).ops
    return unanswered.map { .answer(op: $0.id, .failure(error ?? .closed)) }
      + leave(for: .closed(error))
  }

  /// Appends the message's updates to `updates`. If it throws a gap, connect again.
  package mutating func receive(_ message: ServerMessage, into updates: inout [Update])
    throws(Replica.Gap)
  {
    guard !isClosed else { return }
    switch message {
    case .welcome(let welcome, let snapshot):
      try replica.join(welcome, snapshot: snapshot)
      status = .live
      if snapshot != nil { drag?.spansSnapshot = true }
      // The ops go first, since a drop would end the drag.
      outgoing += outbox.ops.map(ClientMessage.op) + (drag?.messages ?? [])
      if shown.pointer != nil { sendIfUnderstood(.point(Point(shown.pointer))) }
      if shown.status != PeerStatus() { sendIfUnderstood(.status(shown.status)) }
      updates += (snapshot.map { [.snapshot($0.board)] } ?? []) + [.status(.live)]
    case .events(let events):
      for event in events {
        try replica.apply(event)
        if event.by.peer == replica.welcome?.peer, let op = event.op { outbox.markLanded(op) }
        updates.append(.event(event))
      }
    case .presence(let update):
      replica.apply(update)
      updates.append(.presence(replica.presence))
    case .result(let result):
      if outbox.remove(result.id) { updates.append(.answer(op: result.id, .success(result))) }
    case .error(let error):
      guard let id = error.id, outbox.remove(id) else { return }
      updates.append(.answer(op: id, .failure(ClientError(error))))
    case .fileToken, .inbox, .pong, .unknown:
      break
    }
  }

  // MARK: Ops

  /// Puts an op in the outbox, and returns its id. With no `base` it conflicts with nothing.
  package mutating func submit(_ action: Op.Action, base: Position?) throws(ClientError) -> String {
    if case .closed(let error) = status { throw error ?? .closed }
    if let feature = action.requiredFeature, replica.lacks(feature) {
      throw ClientError(
        .rejected, "The server is too old for that: it lacks `\(feature.rawValue)`.")
    }
    let op = Op(id: "o\(opCount + 1)", action, base: base?.seq, history: base?.history)
    // The server would close the connection over it, and again at each resending.
    guard op.encoded().count <= Limits.messageBytes else {
      throw ClientError(.invalid, "That is more than the 1 MB that can be sent at once.")
    }
    opCount += 1
    outbox.append(op)
    send(.op(op))
    if case .drop = action { drag = nil }
    return op.id
  }

  // MARK: Drags

  package mutating func lift(_ items: [ItemID], outside: [MediaType] = [], base: Position?) {
    guard let base = base ?? replica.position else { return }
    let lift = Lift(items: items, outside: outside, base: base.seq)
    drag = drag ?? OwnDrag(origin: base)
    drag?.lifts.append(lift)
    // A drag has its own pointer, and its end hides it.
    shown.pointer = nil
    send(.lift(lift))
  }

  package mutating func hover(_ hover: Hover) {
    guard drag != nil, drag?.hover != hover else { return }
    drag?.hover = hover
    if case .hover = outgoing.last { outgoing.removeLast() }
    send(.hover(hover))
  }

  package mutating func release() {
    if drag.take() != nil { send(.release) }
  }

  /// Ends the drag, and returns the op that lands it, to be submitted. Nil over no target.
  package mutating func letGo(base: Position?, makingID: () -> ItemID)
    -> (drop: Drop, base: Position?)?
  {
    guard let drag, let drop = drag.drop(makingID: makingID) else {
      release()
      return nil
    }
    // Only the server can tell whether the lift's `seq` still means what it did.
    return (drop, drag.spansSnapshot ? drag.origin : base ?? replica.position)
  }

  // MARK: What others see

  package mutating func point(at pointer: Pointer?) {
    guard drag == nil, exchange(&shown.pointer, with: pointer) != pointer else { return }
    if case .point = outgoing.last { outgoing.removeLast() }
    sendIfUnderstood(.point(Point(pointer)))
  }

  package mutating func show(_ status: PeerStatus) {
    if exchange(&shown.status, with: status) != status { sendIfUnderstood(.status(status)) }
  }

  package mutating func rename(to name: String) {
    hello.name = name
    send(.rename(name))
  }

  private mutating func sendIfUnderstood(_ message: ClientMessage) {
    if !replica.lacks(.point) { send(message) }
  }

  package mutating func attend(_ attention: Attention) {
    guard attention != hello.attention else { return }
    hello.attention = attention
    // It may come between `hello` and the welcome, and is then read after that.
    if hasSaidHello { outgoing.append(.attention(attention)) }
  }

  private mutating func send(_ message: ClientMessage) {
    if status == .live { outgoing.append(message) }
  }

  private mutating func leave(for status: ConnectionStatus) -> [Update] {
    self.status = status
    outgoing = []
    guard replica.presence != Presence() else { return [.status(status)] }
    replica.forgetPresence()
    return [.status(status), .presence(replica.presence)]
  }
}

extension ClientError {
  init(_ error: ErrorMessage) {
    switch error.code {
    case .wrongKey, .readOnly, .notAllowed: self.init(.denied, error.message)
    case .badMessage: self.init(.invalid, error.message)
    case .notStored: self.init(.unreachable, error.message)
    default: self.init(.rejected, error.message)
    }
  }
}
