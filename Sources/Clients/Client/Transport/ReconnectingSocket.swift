import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// Keeps a session connected: it opens a WebSocket, carries messages both ways, and reconnects.
///
/// Safe to send because, once made, it is used only on its endpoint's loop.
final class ReconnectingSocket: @unchecked Sendable {
  /// How long the first join may go with no bytes arriving, unless the options say.
  private static let joinTimeout = Duration.seconds(120)
  /// The server's pings queue behind a long message, so the client sends pongs unasked while one
  /// arrives (RFC 6455 §5.5.3). Otherwise the server would take it for dead.
  private static let heartbeatInterval = Duration.seconds(10)

  private let route: String
  private let endpoint: Endpoint
  private let options: ClientOptions
  private let session: SharedSession

  private var upgrade: HTTPExchange?
  private var socket: WebSocket?
  private var backoff = Backoff()
  /// For the first join. After that there is `backoff`.
  private var joinRetries: RetryBudget
  private var retry: Timer?
  private var timeout: SilenceTimer?
  /// The bytes received on this connection while it waits for its welcome, and nil otherwise.
  private var joiningBytes: Int?
  /// When a whole message last arrived, or a pong was last sent.
  private var lastHeartbeat = ContinuousClock.now
  private var lastFailure: ClientError?
  private var hasJoined = false
  private var isStopped = false

  init(route: String, at endpoint: Endpoint, options: ClientOptions, for session: SharedSession) {
    self.route = route
    self.endpoint = endpoint
    self.options = options
    self.session = session
    joinRetries = RetryBudget(for: endpoint, isRepeatable: true)
  }

  func start() {
    giveUp(afterSilenceOf: options.patience ?? Self.joinTimeout)
    connect()
  }

  func stop(_ error: ClientError?) {
    flush()
    isStopped = true
    retry.take()?.cancel()
    timeout.take()?.cancel()
    upgrade.take()?.cancel()
    endJoining()
    socket.take()?.close(CloseReason(.normal))
    session.report { $1 = $0.close(error) }
  }

  /// Sends what the session has queued. While the socket is behind it waits, so hovers merge.
  func flush() {
    guard let socket, !socket.isBehind else { return }
    let messages = session.takeOutgoing()
    if !messages.isEmpty { socket.send(messages.map { OutgoingMessage($0.encoded()) }) }
  }

  func setReading(_ isReading: Bool) {
    if isReading { socket?.resumeReading() } else { socket?.pauseReading() }
  }

  func interrupt() { socket?.close(CloseReason(.goingAway, "the connection was interrupted")) }

  private func connect() {
    let handshake = ClientHandshake(
      host: endpoint.address.authority, target: endpoint.address.path + route,
      offersDeflate: options.compresses)
    upgrade = HTTPExchange(handshake.request, to: endpoint)
    upgrade?.start { [self] outcome in
      let connection = upgrade.take()?.connection
      switch outcome {
      case .failed(let error):
        turnedAway(error, retryingAfter: joinRetries.delay(after: error))
      case .answered(let head, let body):
        guard let connection else {
          let error = endpoint.error(for: head, body)
          return turnedAway(
            error, retryingAfter: joinRetries.delay(after: head) ?? joinRetries.delay(after: error))
        }
        do throws(HTTPError) {
          open(connection, deflate: try handshake.accept(head))
        } catch {
          connection.close()
          lost(endpoint.unreachable(error.message))
        }
      }
    }
  }

  private func open(_ connection: Connection, deflate: DeflateAgreement?) {
    let socket = WebSocket(
      over: connection, as: .client, deflate: deflate, compression: .shared(on: endpoint.loop),
      messageLimit: HTTPExchange.longestAnswer)
    socket.delegate = self
    connection.delegate = TrafficMeter(before: socket) { [weak self] in self?.countReceived($0) }
    (self.socket, joiningBytes, lastHeartbeat, lastFailure) = (socket, 0, .now, nil)
    session.withSession { $0.socketOpened() }
    flush()
  }

  private func countReceived(_ total: Int) {
    if joiningBytes != nil {
      joiningBytes = total
      options.downloadProgress?(DownloadProgress(received: total, total: nil, hasEnded: false))
    }
    guard lastHeartbeat.duration(to: .now) > Self.heartbeatInterval else { return }
    lastHeartbeat = .now
    if socket?.isBehind == false { socket?.send([OutgoingMessage([], opcode: .pong)]) }
  }

  private func endJoining() {
    guard let total = joiningBytes.take() else { return }
    options.downloadProgress?(DownloadProgress(received: total, total: nil, hasEnded: true))
  }

  /// - Parameter delay: when to try again, if the server is only busy or away.
  private func turnedAway(_ error: ClientError, retryingAfter delay: Duration?) {
    guard !hasJoined, let delay else { return lost(error) }
    lastFailure = error
    retry = endpoint.loop.schedule(at: .now + delay, connect)
  }

  /// Before the first welcome this ends the client, so that a wrong link is reported at once.
  private func lost(_ error: ClientError) {
    guard hasJoined, error.kind != .denied else { return stop(error) }
    lastFailure = error
    if timeout == nil, let patience = options.patience { giveUp(afterSilenceOf: patience) }
    retry = endpoint.loop.schedule(at: .now + backoff.nextDelay(), connect)
    session.report { $1 = $0.socketClosed(cause: error.description) }
  }

  private func giveUp(afterSilenceOf time: Duration) {
    timeout = SilenceTimer(on: endpoint.loop, timeout: time) { [self] in
      joiningBytes
    } expired: { [self] in
      stop(lastFailure ?? endpoint.unreachable("it does not answer"))
    }
  }
}

extension ReconnectingSocket: WebSocketDelegate {
  func received(_ payload: [UInt8], isText: Bool) {
    lastHeartbeat = .now
    guard isText, options.tap?.shouldParse(payload) ?? true else { return }
    do {
      let message = try ServerMessage(decoding: payload)
      if case .welcome = message { endJoining() }
      try session.report { try $0.receive(message, into: &$1) }
      switch message {
      case .welcome:
        hasJoined = true
        timeout.take()?.cancel()
        flush()
      case .inbox(let unread):
        session.announce(unreadCount: unread)
      case .presence, .result:
        // A server that welcomes and then fails each commit must not be hammered.
        if session.withSession({ $0.outbox.isEmpty }) { backoff = Backoff() }
      default:
        break
      }
    } catch {
      socket?.close(CloseReason(.policyViolation, "it sent a message that makes no sense here"))
    }
  }

  func receivedHeartbeat() { lastHeartbeat = .now }

  func drained() { flush() }

  func closed(_ reason: CloseReason) {
    socket = nil
    endJoining()
    guard !isStopped else { return }
    let error = endpoint.unreachable(reason.text.isEmpty ? "it hung up" : reason.text, .notTaken)
    switch reason.code.number {
    case 4401: lost(.wrongKey)
    case 4409: stop(ClientError(.rejected, "This client has connected again from elsewhere."))
    case 1013: turnedAway(error, retryingAfter: joinRetries.delay(atLeast: .seconds(1)))
    case 1001, 1006: turnedAway(error, retryingAfter: joinRetries.delay(after: error))
    default: lost(error)
    }
  }
}
