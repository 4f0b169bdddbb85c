import Glibc
import LiftboardHTTP
import LiftboardSockets
import LiftboardSystem
import LiftboardWebSocket

/// One request that is passed to another server, on a connection of its own. Both bodies are
/// streamed, and neither is read faster than it can be written.
///
/// Safe to share because, once made, it is used only on its loop.
package final class UpstreamExchange: @unchecked Sendable {
  package enum Failure: Error {
    /// The other server has seen nothing of the request.
    case unreachable(SystemError)
    /// The other server may have acted on it, unless that takes a body which it never asked for.
    case broken(isRepeatable: Bool)
    case cancelled
    /// The client's body was bad, or stopped coming.
    case request(HTTPError)
  }

  private typealias Reply<Value> = CheckedContinuation<Result<Value, Failure>, Never>

  private static let connectTime = Duration.seconds(2)
  /// An import can take minutes to answer.
  private static let longestSilence = Duration.seconds(600)

  private let request: Request
  private let loop: EventLoop
  private var connection: Connection?
  private var parser: HeadParser
  private var hasConnected = false
  private var wasBodyAskedFor = false
  private var failure: Failure?
  private var headReply: Reply<ResponseHead>?
  private var body: BodyDecoder?
  private var chunkReply: Reply<[UInt8]>?
  /// Whether to ask for more of the request's body once the socket has taken the last of it.
  private var isUploading = false
  private var tunnel: WebSocketTunnel?

  package init(_ request: Request, headerLimit: Int, on loop: EventLoop) {
    self.request = request
    self.loop = loop
    parser = HeadParser(limit: headerLimit)
  }

  /// Sends the request with these further headers, and returns the head of the answer.
  ///
  /// The body is read only once the other server asks for it, so a request that is refused at its
  /// head can be sent elsewhere.
  package func send(
    adding headers: Headers, to address: SocketAddress, tls: TLSContext?, verifying host: String
  ) async throws(Failure) -> ResponseHead {
    let head = request.upstreamHead(adding: headers).encoded()
    return try await withCheckedContinuation { continuation in
      loop.execute { [self] in
        headReply = continuation
        if let failure { return fail(failure) }
        do throws(SystemError) {
          connection = try Connection(to: address, tls: tls, verifying: host, on: loop)
        } catch { return fail(.unreachable(error)) }
        connection?.delegate = self
        connection?.setDeadline(after: Self.connectTime)
        connection?.write([head])
      }
    }.get()
  }

  /// The answer for the client. `done` is called when nothing more is being passed on.
  package func response(
    with head: ResponseHead, serverLost: CloseReason, done: @escaping @Sendable () -> Void
  ) -> Response {
    let cleanup = Cleanup { [self] in
      cancel(serverLost)
      done()
    }
    guard head.status == .switchingProtocols else {
      guard head.status.allowsBody else { return Response(head.withoutFraming, body: .bytes([])) }
      let length = head.headers["Content-Length"].flatMap { Int($0) }
      var response = Response(
        head.withoutFraming, body: .stream(length: length) { _ in try await self.nextChunk() })
      response.resources = [cleanup]
      return response
    }
    return Response(
      head,
      body: .upgrade(on: loop) { [self] client in
        guard let server = connection else { return client.close() }
        tunnel = WebSocketTunnel(client: client, server: server, serverLost: serverLost) {
          withExtendedLifetime(cleanup) { self.tunnel = nil }
        }
      })
  }

  /// Any thread may call it. The reason is for a socket's client.
  package func cancel(_ reason: CloseReason) {
    loop.execute { [self] in
      if let tunnel { tunnel.close(reason) } else { fail(.cancelled) }
    }
  }

  private func nextChunk() async throws(Failure) -> [UInt8] {
    try await withCheckedContinuation { (continuation: Reply<[UInt8]>) in
      loop.execute { [self] in
        guard body?.isFinished == false else { return continuation.resume(returning: .success([])) }
        chunkReply = continuation
        if let failure { return fail(failure) }
        connection?.setDeadline(after: Self.longestSilence)
        connection?.resumeReading()
      }
    }.get()
  }

  private func uploadNextChunk() {
    loop.await { [request] in
      await request.pull()
    } then: { [self] result in
      guard headReply != nil, let connection else { return }
      switch result {
      case .failure(let error):
        fail(.request(error))
      case .success(let chunk):
        connection.setDeadline(after: Self.longestSilence)
        connection.write(request.announcedLength == nil ? (chunk ?? []).chunked : [chunk ?? []])
        guard chunk != nil else { return }
        if connection.backlog == 0 { uploadNextChunk() } else { isUploading = true }
      }
    }
  }

  private func readHead(_ bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int {
    guard let (head, length) = try parser.response(in: bytes) else { return 0 }
    guard head.status != .continue else {
      wasBodyAskedFor = true
      uploadNextChunk()
      return length + (try readHead(UnsafeRawBufferPointer(rebasing: bytes[length...])))
    }
    body = try BodyDecoder(for: head)
    pause()
    headReply.take()?.resume(returning: .success(head))
    return length
  }

  private func readBody(_ bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int {
    var chunk: [UInt8] = []
    let used = try body?.decode(bytes, into: &chunk) ?? 0
    guard !chunk.isEmpty || body?.isFinished == true else { return used }
    pause()
    chunkReply.take()?.resume(returning: .success(chunk))
    return used
  }

  private var breakage: Failure {
    let isSafe = ["GET", "HEAD"].contains(request.head.method)
    return .broken(isRepeatable: !wasBodyAskedFor && (isSafe || request.announcedLength != 0))
  }

  private func pause() {
    connection?.pauseReading()
    connection?.setDeadline(after: nil)
  }

  private func fail(_ cause: Failure) {
    let cause = failure ?? cause
    failure = cause
    connection?.close()
    headReply.take()?.resume(returning: .failure(cause))
    chunkReply.take()?.resume(returning: .failure(cause))
  }
}

extension UpstreamExchange: ConnectionDelegate {
  package func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    do { return try body == nil ? readHead(bytes) : readBody(bytes) } catch { fail(breakage) }
    return bytes.count
  }

  package func drained() {
    if !exchange(&hasConnected, with: true) { connection?.setDeadline(after: Self.longestSilence) }
    if exchange(&isUploading, with: false) { uploadNextChunk() }
  }

  package func deadlinePassed() { fail(breakage) }

  package func closed(_ error: SystemError?) {
    fail(hasConnected ? breakage : .unreachable(error ?? SystemError(code: ECONNRESET)))
  }
}

/// Runs its action when the last reference to it goes.
private final class Cleanup: Sendable {
  private let action: @Sendable () -> Void

  init(_ action: @escaping @Sendable () -> Void) { self.action = action }
  deinit { action() }
}
