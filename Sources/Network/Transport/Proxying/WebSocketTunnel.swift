import LiftboardSockets
import LiftboardSystem
import LiftboardWebSocket

/// Passes a WebSocket's bytes between a client and another server. It holds at most one read of each
/// direction, since a side that is behind stops the other from being read.
final class WebSocketTunnel {
  /// Hears from one connection, and writes to the other.
  private final class Side: ConnectionDelegate {
    let tunnel: WebSocketTunnel
    let (source, destination): (Connection, Connection)

    init(of tunnel: WebSocketTunnel, from source: Connection, to destination: Connection) {
      (self.tunnel, self.source, self.destination) = (tunnel, source, destination)
    }

    func received(_ bytes: UnsafeRawBufferPointer) -> Int {
      let count = source === tunnel.server ? tunnel.passFrames(in: bytes) : bytes.count
      tunnel.client.setDeadline(after: WebSocketTunnel.longestSilence)
      if count > 0, !destination.write(chunk: Array(bytes[..<count])) { source.pauseReading() }
      return count
    }

    func drained() { destination.resumeReading() }
    func deadlinePassed() { source.close() }
    func closed(_ error: SystemError?) { tunnel.close(tunnel.serverLost) }
  }

  /// The two ends ping each other far more often, so this only finds that both have vanished.
  private static let longestSilence = Duration.seconds(120)

  private let (client, server): (Connection, Connection)
  private let serverLost: CloseReason
  private var frames = FrameBoundaries()
  private var onClose: (() -> Void)?

  /// Takes over two paused connections on one loop. If the server's ends with no close frame, the
  /// client is sent `serverLost`.
  init(
    client: Connection, server: Connection, serverLost: CloseReason, onClose: @escaping () -> Void
  ) {
    (self.client, self.server, self.serverLost, self.onClose) = (
      client, server, serverLost, onClose
    )
    client.delegate = Side(of: self, from: client, to: server)
    client.setDeadline(after: Self.longestSilence)
    guard !server.isClosed else {
      client.loop.later { [self] in close(serverLost) }
      return
    }
    server.delegate = Side(of: self, from: server, to: client)
    server.setDeadline(after: nil)
    for connection in [client, server] { connection.resumeReading() }
  }

  /// In the middle of a frame no reason can be given, and the client sees only the connection end.
  func close(_ reason: CloseReason) {
    guard let onClose = onClose.take() else { return }
    if frames.isBetweenFrames, !frames.hasClosed { client.write(chunk: reason.serverFrame) }
    for connection in [client, server] { connection.closeAfterSending() }
    onClose()
  }

  private func passFrames(in bytes: UnsafeRawBufferPointer) -> Int {
    guard let count = try? frames.advance(over: bytes) else {
      server.close()
      return 0
    }
    return count
  }
}
