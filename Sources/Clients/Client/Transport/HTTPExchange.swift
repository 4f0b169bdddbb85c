import Dispatch
import LiftboardCore
import LiftboardHTTP
import LiftboardSockets
import LiftboardSystem

/// One request and its answer, on a connection of their own.
///
/// Safe to send because, once made, it is used only on its endpoint's loop.
final class HTTPExchange: @unchecked Sendable {
  enum Outcome {
    case answered(ResponseHead, body: [UInt8])
    case failed(ClientError)
  }

  /// Who follows the transfer.
  struct Observers {
    /// Is told how many bytes of the request's body the other side has acknowledged.
    var sent: (@Sendable (Int) -> Void)?
    var received: (@Sendable (DownloadProgress) -> Void)?
    /// How many bytes the server says, by other means, that it has. A tunnel or a proxy can
    /// acknowledge megabytes at once, and then take minutes to pass them on.
    var confirmed: (@Sendable () -> Int)?
    /// Takes a successful answer's body as it arrives, so that none is kept. An error ends it.
    var sink: (@Sendable ([UInt8]) -> ClientError?)?
  }

  /// The longest board or export that is accepted.
  static let longestAnswer = 1 << 30
  private static let partSize = 128 << 10

  /// After an answer of 101 it is left open and paused, for the caller to take over.
  private(set) var connection: Connection?

  private var request: RequestHead
  /// The request that asks a proxy for a tunnel, until it has been granted.
  private var tunnel: RequestHead?
  private let body: RequestBody?
  private let endpoint: Endpoint
  private let observers: Observers
  private var completion: ((Outcome) -> Void)?
  /// The server's other addresses, which are tried until one takes the request's head.
  private var untried: ArraySlice<SocketAddress> = []
  private var sentCount = 0
  private var acknowledgedCount = 0
  private var receivedCount = 0
  private var sunkCount = 0
  private var timeout: SilenceTimer?
  private var parser = HeadParser(limit: Limits.headerBytes)
  private var response: (head: ResponseHead, decoder: BodyDecoder)?
  private var responseBody: [UInt8] = []

  init(
    _ request: RequestHead, body: RequestBody? = nil, to endpoint: Endpoint,
    observers: Observers = Observers()
  ) {
    self.request = request
    self.body = body
    self.endpoint = endpoint
    self.observers = observers
    for field in endpoint.extraHeaders.fields { self.request.headers.add(field.name, field.value) }
    guard let proxy = endpoint.proxy else { return }
    tunnel = proxy.tunnel(for: request, to: endpoint.address)
    if tunnel == nil { self.request = proxy.forwarding(self.request, to: endpoint.address) }
  }

  func start(completion: @escaping (Outcome) -> Void) {
    self.completion = completion
    let firstHop = endpoint.proxy?.address ?? endpoint.address
    DispatchQueue.global().async { [self] in
      let found = Result { () throws(SystemError) in
        try SocketAddress.resolve(firstHop.host, port: firstHop.port)
      }
      endpoint.loop.execute { [self] in
        switch found {
        case .success(let addresses):
          untried = addresses[...]
          connectToNext(after: nil)
        case .failure(let error):
          fail(error.description, .noConnection)
        }
      }
    }
  }

  /// Ends the exchange without calling the completion.
  func cancel() {
    if completion.take() != nil { reportReceived(hasEnded: true) }
    timeout.take()?.cancel()
    connection.take()?.close()
  }

  private func connectToNext(after error: SystemError?) {
    guard completion != nil else { return }
    guard error?.isUntrustedCertificate != true, let address = untried.popFirst() else {
      let interruption: Interruption = timeout == nil ? .noConnection : .noAnswer
      return fail(
        error?.description ?? Self.endedEarly(hasHead: response != nil),
        error?.isUntrustedCertificate == true ? nil : interruption)
    }
    do {
      connection = try Connection(
        to: address, tls: tunnel == nil ? endpoint.tls : nil, verifying: endpoint.address.host,
        on: endpoint.loop)
    } catch {
      return connectToNext(after: error)
    }
    connection?.delegate = self
    connection?.setDeadline(after: min(endpoint.timeout, Limits.greetingTime))
    connection?.write([(tunnel ?? request).encoded()])
  }

  /// Reads a proxy's answer to `CONNECT`, and then sends the request through the tunnel.
  private func readTunnel(_ bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int {
    guard let (head, length) = try parser.response(in: bytes), let connection else { return 0 }
    let code = head.status.code
    guard code / 100 == 2 else {
      fail("the proxy answered HTTP \(code)", (502...504).contains(code) ? .noConnection : nil)
      return bytes.count
    }
    (tunnel, untried) = (nil, [])
    if let tls = endpoint.tls { connection.startTLS(tls, verifying: endpoint.address.host) }
    connection.write([request.encoded()])
    if connection.backlog == 0 { endpoint.loop.later(drained) }
    return length
  }

  /// Sends one part for each turn of the loop, so that a fast upload starves no other client.
  private func sendNextPart() {
    guard let connection, let body else { return }
    reportSent()
    guard sentCount < body.size else { return }
    let range = sentCount..<min(sentCount + Self.partSize, body.size)
    do { connection.write([try body.read(range)]) } catch { return finish(.failed(error)) }
    sentCount = range.upperBound
    if connection.backlog == 0 { endpoint.loop.later(sendNextPart) }
  }

  private func startTimeout() {
    connection?.setDeadline(after: nil)
    timeout = SilenceTimer(on: endpoint.loop, timeout: endpoint.timeout) { [self] in
      reportSent()
      return acknowledgedCount + receivedCount + (observers.confirmed?() ?? 0)
    } expired: { [self] in
      fail(response == nil ? "it does not answer" : "it stopped in the middle of its answer")
    }
  }

  private func reportSent() {
    guard let connection, body != nil, response == nil else { return }
    acknowledgedCount = max(acknowledgedCount, sentCount - connection.unacknowledged)
    observers.sent?(acknowledgedCount)
  }

  private func reportReceived(hasEnded: Bool) {
    guard let total = response.map(\.decoder.announcedLength) else { return }
    observers.received?(
      DownloadProgress(received: sunkCount + responseBody.count, total: total, hasEnded: hasEnded))
  }

  private static func endedEarly(hasHead: Bool) -> String {
    "the connection ended " + (hasHead ? "in the middle of the answer" : "with no answer")
  }

  private func read(_ bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int {
    guard case (let head, var decoder)? = response else {
      guard let (head, length) = try parser.response(in: bytes) else { return 0 }
      if head.status == .switchingProtocols {
        connection?.pauseReading()
        timeout.take()?.cancel()
        endpoint.loop.later { [self] in completion.take()?(.answered(head, body: [])) }
        return length
      }
      if head.status.code / 100 == 2, let body { observers.sent?(body.size) }
      // Any other 1xx is followed by the real answer (RFC 9110 §15.2).
      if head.status.code >= 200 { response = (head, try BodyDecoder(for: head)) }
      return length + (try read(UnsafeRawBufferPointer(rebasing: bytes[length...])))
    }
    let used = try decoder.decode(bytes, into: &responseBody)
    response = (head, decoder)
    if let sink = observers.sink, head.status.code / 100 == 2 {
      sunkCount += responseBody.count
      if let error = sink(exchange(&responseBody, with: [])) { finish(.failed(error)) }
    }
    reportReceived(hasEnded: false)
    if responseBody.count > Self.longestAnswer { fail("the answer is too long") }
    if decoder.isFinished { finish(.answered(head, body: responseBody)) }
    return used
  }

  /// What a sink has taken cannot be taken back, so that request is not tried again.
  private func fail(_ cause: String, _ interruption: Interruption? = nil) {
    finish(.failed(endpoint.unreachable(cause, sunkCount == 0 ? interruption : nil)))
  }

  private func finish(_ outcome: Outcome) {
    let completion = completion
    cancel()
    completion?(outcome)
  }
}

extension HTTPExchange: ConnectionDelegate {
  func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    receivedCount += bytes.count
    do { return try tunnel == nil ? read(bytes) : readTunnel(bytes) } catch {
      fail(Endpoint.notLiftboard)
    }
    return bytes.count
  }

  func drained() {
    guard tunnel == nil else { return }
    untried = []
    if timeout == nil, completion != nil { startTimeout() }
    sendNextPart()
  }

  func deadlinePassed() { fail("it does not answer") }

  func closed(_ error: SystemError?) {
    if error == nil, let response, response.decoder.runsUntilClose {
      finish(.answered(response.head, body: responseBody))
    } else {
      connectToNext(after: error)
    }
  }
}
