import LiftboardHTTP
import LiftboardSockets
import LiftboardSystem

/// The server's end of an HTTP/1.1 connection. It takes requests one at a time, in order.
///
/// Safe to share with a request's task because that task reaches it only through its loop.
final class HTTPConnection: @unchecked Sendable {
  private typealias Pull = CheckedContinuation<Result<[UInt8]?, HTTPError>, Never>

  private enum State {
    case awaitingHead(isIdle: Bool)
    case handling(Exchange)
    /// Reading past a short body that the handler did not want, to keep the connection.
    case skipping(BodyDecoder)
    case finished
  }

  private final class Exchange {
    let head: RequestHead
    var body: BodyDecoder
    var owesContinue: Bool
    var pull: Pull?
    var failure: HTTPError?
    /// What the response holds on to while it is being sent.
    var resources: [any Sendable] = []

    init(_ head: RequestHead) throws(HTTPError) {
      self.head = head
      self.body = try BodyDecoder(for: head)
      self.owesContinue = head.expectsContinue
    }
  }

  private struct Stream {
    let length: Int?
    let isChunked: Bool
    let keepsAlive: Bool
    let read: @Sendable (_ offset: Int) async throws -> [UInt8]

    func framed(_ chunk: [UInt8]) -> [[UInt8]] { isChunked ? chunk.chunked : [chunk] }
  }

  private static let idleTime = Duration.seconds(75)
  /// How long a body may make no progress, in either direction.
  private static let stallTime = Duration.seconds(30)
  private static let longestSkipped = 64 << 10
  private static let cutShort = HTTPError(.badRequest, "The body ended early.")

  private let connection: Connection
  private let sender: IPAddress
  private let loop: EventLoop
  private let greetingTime: Duration
  private let responder: any Responder
  private var parser: HeadParser
  private var state = State.awaitingHead(isIdle: false)
  /// What to do once the socket has taken all that was written.
  private var afterSending: (() -> Void)?
  /// How many requests have been answered. A late read of one body must not get the next.
  private var answerCount = 0

  init(
    _ connection: Connection, from sender: IPAddress, settings: HTTPServer.Settings,
    responder: any Responder
  ) {
    self.connection = connection
    self.sender = sender
    self.loop = connection.loop
    self.greetingTime = settings.greetingTime
    self.responder = responder
    self.parser = HeadParser(limit: settings.headerLimit)
    connection.setDeadline(after: greetingTime)
  }

  // MARK: The request

  private func begin(_ exchange: Exchange) {
    state = .handling(exchange)
    connection.pauseReading()
    connection.setDeadline(after: nil)
    let number = answerCount
    let request = Request(
      head: exchange.head, sender: sender, announcedLength: exchange.body.announcedLength
    ) {
      await withCheckedContinuation { pull in self.loop.execute { self.start(pull, of: number) } }
    }
    Task {
      let response = await responder.respond(to: request)
      loop.execute { self.send(response) }
    }
  }

  private func start(_ pull: Pull, of number: Int) {
    guard case .handling(let exchange) = state, number == answerCount else {
      return pull.resume(returning: .failure(Self.cutShort))
    }
    if let failure = exchange.failure { return pull.resume(returning: .failure(failure)) }
    if exchange.body.isFinished { return pull.resume(returning: .success(nil)) }
    if exchange.owesContinue { connection.write([ResponseHead(.continue).encoded()]) }
    exchange.owesContinue = false
    exchange.pull = pull
    connection.setDeadline(after: Self.stallTime)
    connection.resumeReading()
  }

  private func answerPull(of exchange: Exchange, with result: Result<[UInt8]?, HTTPError>) {
    if case .failure(let error) = result { exchange.failure = error }
    connection.pauseReading()
    connection.setDeadline(after: nil)
    exchange.pull.take()?.resume(returning: result)
  }

  // MARK: The response

  private func send(_ response: Response) {
    guard case .handling(let exchange) = state else { return }
    answerCount += 1
    if exchange.pull != nil { answerPull(of: exchange, with: .failure(Self.cutShort)) }
    let canSkipBody =
      !exchange.owesContinue && exchange.body.announcedLength ?? .max <= Self.longestSkipped
    let keepsAlive =
      exchange.head.keepsAlive && exchange.failure == nil
      && (exchange.body.isFinished || canSkipBody)
    let wantsBody = exchange.head.method != "HEAD" && response.head.status.allowsBody

    connection.setDeadline(after: Self.stallTime)
    exchange.resources = response.resources
    switch response.body {
    case .bytes(let chunks):
      let head = response.head.encoded(for: chunks, keepsAlive: keepsAlive)
      write([head] + (wantsBody ? chunks : [])) { [self] in finishExchange(keepsAlive: keepsAlive) }
    case .stream(let length, let read):
      // HTTP/1.0 has no chunks. Its connection is not kept alive, so closing ends the body.
      let isChunked = length == nil && !exchange.head.isHTTP10
      var head = response.head
      if isChunked { head.headers.add("Transfer-Encoding", "chunked") }
      connection.write([head.encoded(length: length, keepsAlive: keepsAlive)])
      guard wantsBody else { return finishExchange(keepsAlive: keepsAlive) }
      send(
        Stream(length: length, isChunked: isChunked, keepsAlive: keepsAlive, read: read), from: 0)
    case .upgrade(let destination, let adopt):
      state = .finished
      connection.write([response.head.encoded()])
      connection.move(to: destination) { [connection] in adopt(connection) }
    }
  }

  private func send(_ stream: Stream, from offset: Int) {
    guard offset != stream.length else { return finishExchange(keepsAlive: stream.keepsAlive) }
    // While the body is being made, the silence is ours.
    connection.setDeadline(after: nil)
    loop.await {
      try? await stream.read(offset)
    } then: { [self] bytes in
      // The status has gone, so only a broken connection can tell the client of a failure.
      guard let bytes, !bytes.isEmpty || stream.length == nil else { return connection.close() }
      connection.setDeadline(after: Self.stallTime)
      let chunk = Array(bytes.prefix((stream.length ?? .max) - offset))
      write(stream.framed(chunk)) { [self] in
        guard !chunk.isEmpty else { return finishExchange(keepsAlive: stream.keepsAlive) }
        send(stream, from: offset + chunk.count)
      }
    }
  }

  /// Goes on only when the socket has taken the chunks, so a client that never reads cannot make
  /// answers pile up.
  private func write(_ chunks: [[UInt8]], then next: @escaping () -> Void) {
    guard case .handling = state else { return }
    connection.write(chunks)
    if connection.backlog == 0 { next() } else { afterSending = next }
  }

  private func finishExchange(keepsAlive: Bool) {
    guard keepsAlive, case .handling(let exchange) = state else { return close() }
    state = exchange.body.isFinished ? .awaitingHead(isIdle: true) : .skipping(exchange.body)
    connection.setDeadline(after: Self.idleTime)
    connection.resumeReading()
  }

  private func refuse(_ error: HTTPError) {
    let response = responder.response(for: error)
    if case .bytes(let chunks) = response.body {
      connection.write([response.head.encoded(for: chunks, keepsAlive: false)] + chunks)
    }
    close()
  }

  private func close() {
    state = .finished
    connection.closeAfterSending()
  }
}

extension HTTPConnection: ConnectionDelegate {
  func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    var chunk: [UInt8] = []
    do throws(HTTPError) {
      switch state {
      case .awaitingHead(let isIdle):
        if isIdle { connection.setDeadline(after: greetingTime) }
        state = .awaitingHead(isIdle: false)
        guard let (head, length) = try parser.request(in: bytes) else { return 0 }
        begin(try Exchange(head))
        return length
      case .handling(let exchange):
        let used = try exchange.body.decode(bytes, into: &chunk)
        if !chunk.isEmpty || exchange.body.isFinished {
          answerPull(of: exchange, with: .success(chunk.isEmpty ? nil : chunk))
        }
        return used
      case .skipping(var body):
        let used = try body.decode(bytes, into: &chunk)
        state = body.isFinished ? .awaitingHead(isIdle: true) : .skipping(body)
        return used + (used < bytes.count ? received(.init(rebasing: bytes[used...])) : 0)
      case .finished:
        return bytes.count
      }
    } catch {
      if case .handling(let exchange) = state {
        answerPull(of: exchange, with: .failure(error))
      } else {
        refuse(error)
      }
      return bytes.count
    }
  }

  func drained() { afterSending.take()?() }

  func deadlinePassed() {
    if case .handling(let exchange) = state, exchange.pull != nil {
      answerPull(
        of: exchange, with: .failure(HTTPError(.requestTimeout, "The body stopped coming.")))
    } else {
      connection.close()
    }
  }

  func closed(_ error: SystemError?) {
    if case .handling(let exchange) = state {
      answerPull(of: exchange, with: .failure(Self.cutShort))
    }
    (state, afterSending) = (.finished, nil)
  }
}
