import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// Keeps a session connected: it dials, carries messages both ways, and dials again.
///
/// Safe to send because, once made, it is used only on its endpoint's loop.
final class Line: @unchecked Sendable {
  /// For the first welcome, which may carry a large board over a slow network.
  private static let joiningTime = Duration.seconds(120)

  private let route: String
  private let endpoint: Endpoint
  private let options: ClientOptions
  private let hub: Hub

  private var dialing: HTTPExchange?
  private var socket: WebSocket?
  private var backoff = Backoff()
  private var redial: Timer?
  private var givingUp: Timer?
  private var lastFailure: ClientError?
  private var hasJoined = false
  private var isStopped = false

  init(route: String, at endpoint: Endpoint, options: ClientOptions, for hub: Hub) {
    self.route = route
    self.endpoint = endpoint
    self.options = options
    self.hub = hub
  }

  func start() {
    giveUp(after: options.patience ?? Self.joiningTime)
    dial()
  }

  func stop(_ error: ClientError?) {
    flush()
    isStopped = true
    for timer in [redial, givingUp] { timer?.cancel() }
    dialing.take()?.cancel()
    socket.take()?.close(CloseReason(.normal))
    hub.report { $1 = $0.close(error) }
  }

  /// Sends what the session has queued. While the socket is behind it waits, so hovers merge.
  func flush() {
    guard let socket, !socket.isBehind else { return }
    let messages = hub.withSession { $0.takeOutgoing() }
    if !messages.isEmpty { socket.send(messages.map { OutgoingMessage($0.encoded()) }) }
  }

  func setReading(_ isReading: Bool) {
    if isReading { socket?.resumeReading() } else { socket?.pauseReading() }
  }

  func interrupt() { socket?.close(CloseReason(.goingAway, "the connection was interrupted")) }

  private func dial() {
    let handshake = ClientHandshake(
      host: endpoint.address.authority, target: endpoint.address.path + route,
      offersDeflate: options.compresses)
    dialing = HTTPExchange(handshake.request, to: endpoint)
    dialing?.start { [self] outcome in
      let connection = dialing.take()?.connection
      switch outcome {
      case .failed(let error):
        lost(error)
      case .answered(let head, let body):
        guard let connection else { return lost(endpoint.error(for: head, body)) }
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
    socket = WebSocket(
      over: connection, as: .client, deflate: deflate, compression: .shared(on: endpoint.loop),
      messageLimit: HTTPExchange.longestAnswer)
    socket?.delegate = self
    hub.withSession { $0.socketOpened() }
    flush()
  }

  /// A first try that fails is not repeated, so that a wrong link is reported at once.
  private func lost(_ error: ClientError) {
    guard hasJoined, error.kind != .denied else { return stop(error) }
    lastFailure = error
    if givingUp == nil, let patience = options.patience { giveUp(after: patience) }
    redial = endpoint.loop.schedule(at: .now + backoff.nextDelay(), dial)
    hub.report { $1 = $0.socketClosed(cause: error.description) }
  }

  private func giveUp(after time: Duration) {
    givingUp = endpoint.loop.schedule(at: .now + time) { [self] in
      stop(lastFailure ?? endpoint.unreachable("it does not answer"))
    }
  }
}

extension Line: WebSocketDelegate {
  func received(_ payload: [UInt8], isText: Bool) {
    guard isText, options.tap?.shouldParse(payload) ?? true else { return }
    do {
      let message = try ServerMessage(decoding: payload)
      try hub.report { try $0.receive(message, into: &$1) }
      switch message {
      case .welcome:
        hasJoined = true
        givingUp.take()?.cancel()
        flush()
      case .presence, .result:
        // A server that welcomes and then fails each commit must not be hammered.
        if hub.withSession({ $0.outbox.isEmpty }) { backoff = Backoff() }
      default:
        break
      }
    } catch {
      socket?.close(CloseReason(.policyViolation, "it sent a message that makes no sense here"))
    }
  }

  func drained() { flush() }

  func closed(_ reason: CloseReason) {
    socket = nil
    guard !isStopped else { return }
    switch reason.code.number {
    case 4401: lost(.wrongKey)
    case 4409: stop(ClientError(.rejected, "This client has connected again from elsewhere."))
    default: lost(endpoint.unreachable(reason.text.isEmpty ? "it hung up" : reason.text))
    }
  }
}
