import LiftboardHTTP
import LiftboardSockets

package struct Response: Sendable {
  package enum Body: Sendable {
    /// Chunks that are in memory already, and are sent without being copied.
    case bytes([[UInt8]])
    /// Is asked for the bytes from an offset on, each time the socket has taken those before. With
    /// no length it is sent in chunks, and ends when it gives no bytes.
    case stream(length: Int?, read: @Sendable (_ offset: Int) async throws -> [UInt8])
    /// Leaves HTTP: the paused connection is handed to `adopt`, on `loop`.
    case upgrade(on: EventLoop, adopt: @Sendable (Connection) -> Void)
  }

  package var head: ResponseHead
  package var body: Body
  /// Kept alive until the response has been sent, or cannot be.
  package var resources: [any Sendable] = []

  package init(_ head: ResponseHead, body: Body) {
    self.head = head
    self.body = body
  }

  package init(_ status: Status, headers: Headers = [:], bytes: [UInt8] = []) {
    self.init(ResponseHead(status, headers: headers), body: .bytes([bytes]))
  }
}

/// Whether a new connection may stay.
package enum Admission: Sendable {
  /// The permit is held for as long as the connection is open.
  case granted(permit: (any AnyObject & Sendable)?)
  case refused
}

/// What an ``HTTPServer`` serves.
package protocol Responder: Sendable {
  func admission(of sender: IPAddress) -> Admission
  func respond(to request: Request) async -> Response
  /// The answer to something that is too broken to be a request.
  func response(for error: HTTPError) -> Response
}
