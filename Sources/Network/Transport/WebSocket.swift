import LiftboardSockets
import LiftboardSystem
import LiftboardWebSocket

/// Hears from a ``WebSocket``, on its loop, and never from inside a call to it.
package protocol WebSocketDelegate: AnyObject {
  /// Text is valid UTF-8.
  func received(_ payload: [UInt8], isText: Bool)
  /// A ping or a pong came. Those are answered already, and matter only as traffic.
  func receivedHeartbeat()
  /// The socket is no longer behind.
  func drained()
  /// The last call. It comes as soon as no more messages can pass, whoever began the closing.
  func closed(_ reason: CloseReason)
}

extension WebSocketDelegate {
  package func receivedHeartbeat() {}
}

/// An open WebSocket, at either end. It answers pings, and closes if the other side falls silent.
package final class WebSocket {
  /// After this much silence it sends a ping, and after as much again it gives up. Proxies
  /// commonly drop a connection that has been idle for a minute.
  private static let silence = Duration.seconds(25)

  /// Kept alive until the socket closes.
  package var delegate: (any WebSocketDelegate)?

  private let connection: Connection
  private let side: Side
  private let compression: Compression
  private let windowBits: Int?
  private var decoder: MessageDecoder
  private var isOpen = true
  private var isPaused = false
  private var awaitsPong = false
  /// While behind, only the latest ping is answered (RFC 6455 §5.5.3), which bounds the backlog.
  private var owedPong: [UInt8]?

  /// Takes over a connection whose handshake is done. Set the delegate before returning to the loop.
  package init(
    over connection: Connection, as side: Side, deflate: DeflateAgreement?,
    compression: Compression, messageLimit: Int
  ) {
    self.connection = connection
    self.side = side
    self.compression = compression
    self.windowBits = deflate?.windowBits
    self.decoder = MessageDecoder(
      for: side, limit: messageLimit, compression: deflate == nil ? nil : compression)
    connection.delegate = self
    connection.setDeadline(after: Self.silence)
    connection.resumeReading()
  }

  /// Whether some of what was sent is still waiting for the other side to make room.
  package var isBehind: Bool { backlog > 0 }
  package var backlog: Int { connection.backlog }
  package var transport: ObjectIdentifier? { ObjectIdentifier(connection) }
  /// Whether even the closing is over.
  package var isClosed: Bool { connection.isClosed }

  /// Takes effect from the next message, so call it while reading is paused.
  package func setMessageLimit(_ bytes: Int) { decoder.limit = bytes }

  /// Sends the messages in one write.
  package func send(_ messages: [OutgoingMessage]) {
    guard isOpen else { return }
    connection.write(messages.count == 1 ? frame(messages[0]) : messages.flatMap(frame))
  }

  /// For a server. Returns whether the socket took all of it at once.
  package func send(_ bundle: OutgoingBundle) -> Bool {
    isOpen
      && connection.write(chunk: bundle.serverFrames(windowBits: windowBits, using: compression))
  }

  /// For a server: frames that were made elsewhere, with the deflate window of this socket.
  package func send(frames: [[UInt8]]) {
    if isOpen { connection.write(frames) }
  }

  package func pauseReading() {
    isPaused = true
    connection.pauseReading()
  }

  package func resumeReading() {
    isPaused = false
    connection.resumeReading()
  }

  /// Sends a close frame after all that was sent before it, and reads no more messages.
  package func close(_ reason: CloseReason) {
    guard isOpen else { return }
    send([OutgoingMessage(reason.payload, opcode: .close)])
    connection.closeAfterSending()
    finish(reason)
  }

  private func frame(_ message: OutgoingMessage) -> [[UInt8]] {
    switch side {
    case .server:
      message.serverFrame(windowBits: windowBits, using: compression)
    case .client:
      [
        message.clientFrame(
          mask: .random(in: 0 ... .max), windowBits: windowBits, using: compression)
      ]
    }
  }

  private func handle(_ incoming: MessageDecoder.Incoming) {
    switch incoming {
    case .text(let payload): delegate?.received(payload, isText: true)
    case .binary(let payload): delegate?.received(payload, isText: false)
    case .ping(let payload):
      if isBehind { owedPong = payload } else { send([OutgoingMessage(payload, opcode: .pong)]) }
      delegate?.receivedHeartbeat()
    case .pong: delegate?.receivedHeartbeat()
    case .close(let reason): close(reason)
    }
  }

  private func finish(_ reason: CloseReason) {
    isOpen = false
    if let delegate = delegate.take() { connection.loop.later { delegate.closed(reason) } }
  }
}

extension WebSocket: ConnectionDelegate {
  package func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    awaitsPong = false
    connection.setDeadline(after: Self.silence)
    var used = 0
    while isOpen, !isPaused, used < bytes.count {
      do {
        let step = try decoder.decode(UnsafeRawBufferPointer(rebasing: bytes[used...]))
        used += step.used
        guard let incoming = step.incoming else { break }
        handle(incoming)
      } catch {
        close(error)
      }
    }
    return used
  }

  package func drained() {
    if let payload = owedPong.take() { send([OutgoingMessage(payload, opcode: .pong)]) }
    delegate?.drained()
  }

  package func deadlinePassed() {
    // While we are not reading, the silence is ours, unless they are not reading either.
    if awaitsPong, !isPaused || isBehind {
      return connection.close(SystemError("The other side fell silent."))
    }
    awaitsPong = true
    connection.setDeadline(after: Self.silence)
    send([OutgoingMessage([], opcode: .ping)])
  }

  package func closed(_ error: SystemError?) {
    finish(CloseReason(.abnormal, error?.description ?? "The connection ended."))
  }
}
