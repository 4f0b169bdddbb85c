import Glibc
import LiftboardHTTP
import LiftboardJSON
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport
import LiftboardWebSocket

/// The least that any server must do: read what comes, and write once to each client each 16 ms. It
/// parses nothing, and always sends the same bytes.
///
/// Safe to share because its connections are used only on its loop.
final class FloorServer: Responder, ConnectionDelegate, @unchecked Sendable {
  private let loop: EventLoop
  private let frame: [[UInt8]]
  private var connections: [Connection] = []

  private init(messageBytes: Int) throws {
    loop = try EventLoop()
    frame = OutgoingMessage(Array(repeating: 0x20, count: messageBytes))
      .serverFrame(windowBits: nil, using: Compression())
  }

  static func serve(_ settings: JSONObject) async throws {
    let floor = try FloorServer(messageBytes: settings.required("messageBytes"))
    let server = HTTPServer(
      on: [floor.loop], settings: .init(tls: nil, headerLimit: 4096, greetingTime: .seconds(10)),
      responder: floor)
    let socket = try Socket.listening(on: SocketAddress.resolve("127.0.0.1", port: 0)[0])
    try await server.serve(socket)
    floor.loop.execute { floor.tick(at: .now) }
    print(socket.localAddress.port)
    fflush(nil)
    for await _ in ThisProcess.signals(SIGTERM) { break }
  }

  private func tick(at due: ContinuousClock.Instant) {
    loop.schedule(at: due) { [self] in
      for connection in connections { connection.write(frame) }
      tick(at: max(due + .milliseconds(16), .now))
    }
  }

  func admission(of sender: IPAddress) -> Admission { .granted(permit: nil) }
  func response(for error: HTTPError) -> Response { Response(error.status) }

  func respond(to request: Request) async -> Response {
    guard let handshake = try? ServerHandshake(answering: request.head) else {
      return Response(.badRequest)
    }
    return Response(
      handshake.response,
      body: .upgrade(on: loop) { [self] connection in
        connection.delegate = self
        connection.setDeadline(after: nil)
        connection.resumeReading()
        connections.append(connection)
      })
  }

  func received(_ bytes: UnsafeRawBufferPointer) -> Int { bytes.count }
  func drained() {}
  func deadlinePassed() {}
  func closed(_ error: SystemError?) {}
}
