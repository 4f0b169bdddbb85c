// Echoes every message, on the same sockets, HTTP and WebSocket code as the real server, for the
// Autobahn test suite to examine. It listens on a free loopback port, and prints which.
import Glibc
import LiftboardHTTP
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport
import LiftboardWebSocket

final class Echo: WebSocketDelegate {
  /// Autobahn's largest message is 16 MB.
  private static let messageLimit = 32 << 20

  private unowned let socket: WebSocket

  private init(_ socket: WebSocket) { self.socket = socket }

  static func adopt(_ connection: Connection, deflate: DeflateAgreement?) {
    let socket = WebSocket(
      over: connection, as: .server, deflate: deflate, compression: Compression(),
      messageLimit: messageLimit)
    socket.delegate = Echo(socket)
  }

  func received(_ payload: [UInt8], isText: Bool) {
    socket.send([OutgoingMessage(payload, opcode: isText ? .text : .binary)])
  }

  func drained() {}
  func closed(_ reason: CloseReason) {}
}

struct EchoResponder: Responder {
  let loop: EventLoop

  func admission(of sender: IPAddress) -> Admission { .granted(permit: nil) }

  func respond(to request: Request) async -> Response {
    do {
      let handshake = try ServerHandshake(answering: request.head)
      return Response(
        handshake.response, body: .upgrade(on: loop) { Echo.adopt($0, deflate: handshake.deflate) })
    } catch {
      return response(for: error)
    }
  }

  func response(for error: HTTPError) -> Response {
    Response(error.status, bytes: Array(error.message.utf8))
  }
}

// Two loops, so that each socket moves to another at its upgrade, as a board's does.
let server = HTTPServer(
  on: [try EventLoop()],
  settings: .init(tls: nil, headerLimit: 16 << 10, greetingTime: .seconds(10)),
  responder: EchoResponder(loop: try EventLoop()))
let socket = try Socket.listening(on: SocketAddress.resolve("127.0.0.1", port: 0)[0])
let stopSignals = ThisProcess.signals(SIGTERM, SIGINT)
try await server.serve(socket)
print(socket.localAddress.port)
fflush(nil)
for await _ in stopSignals { break }
