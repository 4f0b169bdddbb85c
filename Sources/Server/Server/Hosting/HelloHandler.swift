import LiftboardCore
import LiftboardHost
import LiftboardProtocol
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// Looks after a new socket until it has said `hello` with a good key, and its board is open.
final class HelloHandler: WebSocketDelegate {
  let socket: any ClientSocket
  private let board: String
  private let address: IPAddress
  /// The secret of the session that the browser sent with the upgrade.
  private let session: String?
  private unowned let shard: Shard
  private var deadline: Timer?
  private var rateLimiter = RateLimiter()

  init(
    _ socket: any ClientSocket, board: String, from address: IPAddress, session: String?,
    on shard: Shard
  ) {
    self.socket = socket
    self.board = board
    self.address = address
    self.session = session
    self.shard = shard
    deadline = shard.loop.schedule(at: .now + Limits.greetingTime) { socket.close(.noHello) }
  }

  func received(_ payload: [UInt8], isText: Bool) {
    guard isWithinRate(bytes: payload.count), socket.backlog == 0 else {
      return socket.close(.noHello)
    }
    do throws(ErrorMessage) {
      switch try ClientMessage(payload, isText: isText) {
      case .hello(let hello): accept(hello)
      case .op(let op): throw ErrorMessage(.badMessage, CloseReason.noHello.text, id: op.id)
      default: throw ErrorMessage(.badMessage, CloseReason.noHello.text)
      }
    } catch {
      socket.send([OutgoingMessage(.error(error))])
    }
  }

  func receivedHeartbeat() {
    if !isWithinRate(bytes: 0) { socket.close(.noHello) }
  }

  func drained() {}
  func closed(_ reason: CloseReason) { finish() }

  /// With no key shown, a byte counts for much more: a few dozen messages are all that it gets.
  private func isWithinRate(bytes: Int) -> Bool {
    rateLimiter.charge(bytes: bytes * 32, at: shard.clock.uptime) == nil
  }

  private func accept(_ hello: Hello) {
    let (access, limiter) = (shard.services.accessControl, shard.services.addressLimiter)
    guard let first = access.grant(forKey: hello.key, session: session, on: board, at: .now) else {
      guard !limiter.isBlocked(address, at: .now) else { return socket.close(.tooManyWrongKeys) }
      limiter.noteWrongKey(from: address, at: .now)
      return socket.close(.wrongKey)
    }
    deadline?.cancel()
    socket.pauseReading()
    socket.setMessageLimit(Limits.messageBytes)
    shard.withHost(of: board) { [self] host in
      guard socket.delegate === self else { return }
      // The key may have been replaced while the board was loading.
      guard let grant = access.grant(for: first.principal, on: board, at: .now) else {
        return socket.close(.wrongKey)
      }
      guard let host else { return socket.close(.unavailable) }
      finish()
      let peer = access.peer(of: hello.client, with: grant)
      socket.delegate = host.join(socket, as: peer, with: grant, saying: hello)
    }
  }

  private func finish() {
    deadline.take()?.cancel()
    shard.forget(self)
  }
}
