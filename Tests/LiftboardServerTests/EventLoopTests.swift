import LiftboardSockets
import LiftboardSystem
import Testing

/// Holds its connection, which holds it, as every real delegate does.
private final class Owner: ConnectionDelegate {
  private let connection: Connection
  private let released: AsyncStream<Bool>.Continuation

  init(of connection: Connection, released: AsyncStream<Bool>.Continuation) {
    self.connection = connection
    self.released = released
  }

  deinit { released.yield(connection.isClosed) }

  func received(_ bytes: UnsafeRawBufferPointer) -> Int { bytes.count }
  func drained() {}
  func deadlinePassed() {}
  func closed(_ error: SystemError?) {}
}

@Suite struct EventLoopTests {
  @Test(.timeLimit(.minutes(10))) func stoppingClosesAndReleasesItsConnections() async throws {
    let listening = try Socket.listening(on: SocketAddress.resolve("127.0.0.1", port: 0)[0])
    defer { listening.close() }
    let (releases, released) = AsyncStream<Bool>.makeStream()
    let loop = try EventLoop()
    try await loop.run { [address = listening.localAddress] in
      Result {
        let connection = try Connection(to: address, tls: nil, verifying: "", on: loop)
        connection.delegate = Owner(of: connection, released: released)
      }
    }.get()

    loop.stop()

    let wasClosed = await releases.first { _ in true }
    #expect(wasClosed == true)
  }
}
