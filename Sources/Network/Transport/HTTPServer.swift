import LiftboardSockets
import LiftboardSystem

/// Accepts connections, and spreads them over the loops.
///
/// Safe to share because what changes in it is touched only on the first loop.
package final class HTTPServer: @unchecked Sendable {
  package struct Settings: Sendable {
    var tls: TLSContext?
    let headerLimit: Int
    /// For the TLS handshake and for a request's head.
    let greetingTime: Duration

    package init(tls: TLSContext?, headerLimit: Int, greetingTime: Duration) {
      self.tls = tls
      self.headerLimit = headerLimit
      self.greetingTime = greetingTime
    }
  }

  private let loops: [EventLoop]
  private var settings: Settings
  private let responder: any Responder
  private var listeners: [Listener] = []
  private var acceptedCount = 0

  package init(on loops: [EventLoop], settings: Settings, responder: any Responder) {
    self.loops = loops
    self.settings = settings
    self.responder = responder
  }

  /// Takes over a listening socket.
  package func serve(_ socket: Socket) async throws(SystemError) {
    try await loops[0].run { [self] in
      Result { () throws(SystemError) in
        listeners.append(try Listener(socket, on: loops[0], accepted: adopt))
      }
    }.get()
  }

  package func stopAccepting() async {
    await loops[0].run { [self] in
      for listener in exchange(&listeners, with: []) { listener.acceptRestAndClose() }
    }
  }

  /// Connections that are open keep the certificate that they began with.
  package func replaceCertificate(with tls: TLSContext) async {
    await loops[0].run { [self] in settings.tls = tls }
  }

  private func adopt(_ socket: Socket) {
    guard let sender = socket.remoteAddress,
      case .granted(let permit) = responder.admission(of: sender)
    else { return socket.close() }
    acceptedCount += 1
    let loop = loops[acceptedCount % loops.count]
    loop.execute { [settings, responder] in
      // This fails only when memory has run out, and then the client can but try again.
      guard let connection = try? Connection(accepted: socket, tls: settings.tls, on: loop) else {
        return
      }
      connection.permit = permit
      connection.delegate = HTTPConnection(
        connection, from: sender, settings: settings, responder: responder)
    }
  }
}
