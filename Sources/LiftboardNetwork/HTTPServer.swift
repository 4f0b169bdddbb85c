import LiftboardSockets
import LiftboardSystem

/// Accepts connections, and spreads them over the loops.
///
/// Safe to share because its listeners and its counter are touched only on the first loop.
package final class HTTPServer: @unchecked Sendable {
  package struct Settings: Sendable {
    let tls: TLSContext?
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
  private let settings: Settings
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
      for listener in exchange(&listeners, with: []) { listener.close() }
    }
  }

  private func adopt(_ socket: Socket) {
    acceptedCount += 1
    let loop = loops[acceptedCount % loops.count]
    loop.execute { [settings, responder] in
      // This fails only when memory has run out, and then the client can but try again.
      guard let connection = try? Connection(accepted: socket, tls: settings.tls, on: loop) else {
        return
      }
      connection.delegate = HTTPConnection(connection, settings: settings, responder: responder)
    }
  }
}
