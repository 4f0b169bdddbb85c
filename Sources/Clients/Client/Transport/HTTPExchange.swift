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

  /// The most that is believed of a board or an export.
  static let longestAnswer = 1 << 30
  private static let partSize = 128 << 10

  /// After an answer of 101 it is left open and paused, for the caller to take over.
  private(set) var connection: Connection?

  private let request: RequestHead
  private let body: RequestBody?
  private let endpoint: Endpoint
  private let progress: (@Sendable (Int) -> Void)?
  private var completion: ((Outcome) -> Void)?
  /// The server's other addresses, which are tried until one takes the request's head.
  private var untried: ArraySlice<SocketAddress> = []
  private var sentCount = 0
  private var parser = HeadParser(limit: Limits.headerBytes)
  private var response: (head: ResponseHead, decoder: BodyDecoder)?
  private var responseBody: [UInt8] = []

  init(
    _ request: RequestHead, body: RequestBody? = nil, to endpoint: Endpoint,
    progress: (@Sendable (Int) -> Void)? = nil
  ) {
    self.request = request
    self.body = body
    self.endpoint = endpoint
    self.progress = progress
  }

  func start(completion: @escaping (Outcome) -> Void) {
    self.completion = completion
    DispatchQueue.global().async { [self] in
      let found = Result { () throws(SystemError) in
        try SocketAddress.resolve(endpoint.address.host, port: endpoint.address.port)
      }
      endpoint.loop.execute { [self] in
        switch found {
        case .success(let addresses):
          untried = addresses[...]
          connectToNext(after: nil)
        case .failure(let error):
          fail(error.description)
        }
      }
    }
  }

  /// Ends the exchange without a word to the caller.
  func cancel() {
    completion = nil
    connection.take()?.close()
  }

  private func connectToNext(after error: SystemError?) {
    guard completion != nil else { return }
    guard error?.isUntrustedCertificate != true, let address = untried.popFirst() else {
      return fail(error?.description ?? "the connection ended with no answer")
    }
    do {
      connection = try Connection(
        to: address, tls: endpoint.tls, verifying: endpoint.address.host, on: endpoint.loop)
    } catch {
      return connectToNext(after: error)
    }
    connection?.delegate = self
    connection?.setDeadline(after: min(endpoint.patience, Limits.greetingTime))
    connection?.write([request.encoded()])
  }

  /// Sends one part for each turn of the loop, so that a fast upload starves no other client.
  private func sendNextPart() {
    guard let connection else { return }
    connection.setDeadline(after: endpoint.patience)
    guard let body else { return }
    progress?(sentCount)
    guard sentCount < body.size else { return }
    let range = sentCount..<min(sentCount + Self.partSize, body.size)
    do { connection.write([try body.read(range)]) } catch { return finish(.failed(error)) }
    sentCount = range.upperBound
    if connection.backlog == 0 { endpoint.loop.later(sendNextPart) }
  }

  private func read(_ bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int {
    guard case (let head, var decoder)? = response else {
      guard let (head, length) = try parser.response(in: bytes) else { return 0 }
      if head.status == .switchingProtocols {
        connection?.pauseReading()
        endpoint.loop.later { [self] in completion.take()?(.answered(head, body: [])) }
        return length
      }
      // Any other 1xx is followed by the real answer (RFC 9110 §15.2).
      if head.status.code >= 200 { response = (head, try BodyDecoder(for: head)) }
      return length + (try read(UnsafeRawBufferPointer(rebasing: bytes[length...])))
    }
    let used = try decoder.decode(bytes, into: &responseBody)
    response = (head, decoder)
    if responseBody.count > Self.longestAnswer { fail("the answer is too long") }
    if decoder.isFinished { finish(.answered(head, body: responseBody)) }
    return used
  }

  private func fail(_ cause: String) { finish(.failed(endpoint.unreachable(cause))) }

  private func finish(_ outcome: Outcome) {
    let completion = completion
    cancel()
    completion?(outcome)
  }
}

extension HTTPExchange: ConnectionDelegate {
  func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    connection?.setDeadline(after: endpoint.patience)
    do { return try read(bytes) } catch { fail(Endpoint.notLiftboard) }
    return bytes.count
  }

  func drained() {
    untried = []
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
