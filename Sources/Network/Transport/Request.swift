import LiftboardHTTP
import LiftboardSockets

/// An HTTP request whose head has arrived. Its body is read from the socket only as it is asked
/// for, so a handler can refuse an upload before it is sent, and is never flooded by one.
package struct Request: Sendable {
  package let head: RequestHead
  /// The other end of the connection, which may be a proxy.
  package let sender: IPAddress
  /// Nil if the body comes in chunks.
  package let announcedLength: Int?
  let pull: @Sendable () async -> Result<[UInt8]?, HTTPError>

  /// The next part of the body, or nil at its end.
  package func nextChunk() async throws(HTTPError) -> [UInt8]? { try await pull().get() }

  package func body(upTo limit: Int) async throws(HTTPError) -> [UInt8] {
    let tooLarge = HTTPError(.contentTooLarge, "The body can be \(limit) bytes at most.")
    guard announcedLength ?? 0 <= limit else { throw tooLarge }
    var body: [UInt8] = []
    while let chunk = try await nextChunk() {
      body += chunk
      guard body.count <= limit else { throw tooLarge }
    }
    return body
  }
}

extension Request {
  /// One with no body, which the server makes itself.
  package init(_ head: RequestHead, from sender: IPAddress) {
    self.init(head: head, sender: sender, announcedLength: 0) { .success(nil) }
  }
}
