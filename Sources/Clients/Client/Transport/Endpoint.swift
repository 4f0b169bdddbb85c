import LiftboardCompression
import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem

/// A server, with what it takes to reach it.
package struct Endpoint: Sendable {
  typealias Answer = (head: ResponseHead, body: [UInt8])

  private static let sharedLoop = Result { () throws(SystemError) in try EventLoop() }

  let address: ServerAddress
  let tls: TLSContext?
  let loop: EventLoop
  /// How long a request may go with no bytes moving.
  let timeout: Duration
  let proxy: Proxy?
  let extraHeaders: Headers
  let waitsForServer: Bool
  private let acceptsGzip: Bool
  private let downloadProgress: (@Sendable (DownloadProgress) -> Void)?

  package init(_ address: ServerAddress, options: ClientOptions) throws(ClientError) {
    self.address = address
    timeout = options.patience ?? .seconds(30)
    (proxy, waitsForServer) = (options.proxy, options.waitsForServer)
    extraHeaders = try Headers(extra: options.headers)
    acceptsGzip = options.compresses
    downloadProgress = options.downloadProgress
    do {
      tls = address.isSecure ? try options.trust.context() : nil
      loop = if let loop = options.loop { loop } else { try Self.sharedLoop.get() }
    } catch {
      throw ClientError(.unreachable, "The network cannot be used: \(error).")
    }
  }

  /// Makes one request, and returns the body of a successful answer.
  package func request(
    _ method: String, _ route: String, key: String, body: RequestBody? = nil,
    progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> [UInt8] {
    try await response(to: method, route, key: key, body: body, observers: .init(sent: progress))
      .body
  }

  /// Makes one request, and repeats it as ``RetryBudget`` allows while the server is busy or away.
  /// A GET is always repeatable.
  func response(
    to method: String, _ route: String, key: String, headers: Headers = [:],
    body: RequestBody? = nil, isRepeatable: Bool = false,
    observers: HTTPExchange.Observers = .init()
  ) async throws(ClientError) -> Answer {
    guard key.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) else {
      throw ClientError(.invalid, "A key has only printable ASCII characters.")
    }
    var headers = headers
    (headers["Host"], headers["Connection"]) = (address.authority, "close")
    headers["Authorization"] = key.isEmpty ? nil : "Bearer \(key)"
    headers["Content-Length"] = body.map { String($0.size) }
    headers["Accept-Encoding"] = acceptsGzip && observers.sink == nil ? "gzip" : nil
    let request = RequestHead(method, address.path + route, headers: headers)
    var observers = observers
    observers.received = downloadProgress
    var retries = RetryBudget(for: self, isRepeatable: isRepeatable || method == "GET")
    while true {
      let exchange = HTTPExchange(request, body: body, to: self, observers: observers)
      var delay: Duration?
      do throws(ClientError) {
        let (head, body) = try decompressed(await run(exchange))
        // A refused op is an answer like any other, whatever its status.
        if head.status.code / 100 == 2 || (try? OpResult(decoding: body)) != nil {
          return (head, body)
        }
        delay = retries.delay(after: head)
        throw error(for: head, body)
      } catch {
        guard let delay = delay ?? retries.delay(after: error) else { throw error }
        do { try await Task.sleep(for: delay) } catch { throw .cancelled }
      }
    }
  }

  private func run(_ exchange: HTTPExchange) async throws(ClientError) -> Answer {
    let answer = Promise<Answer>()
    loop.execute {
      exchange.start { outcome in
        switch outcome {
        case .answered(let head, let body): answer.resolve(.success((head, body)))
        case .failed(let error): answer.resolve(.failure(error))
        }
      }
    }
    defer { loop.execute { exchange.cancel() } }
    return try await answer.value
  }

  private func decompressed(_ answer: Answer) throws(ClientError) -> Answer {
    guard answer.head.headers.list("Content-Encoding") == ["gzip"] else { return answer }
    do { return (answer.head, try gunzip(answer.body, limit: HTTPExchange.longestAnswer)) } catch {
      throw unreachable("the answer is \(error == .tooLarge ? "too long" : "damaged")")
    }
  }

  package func decode<Value: JSONReadable>(_ body: [UInt8]) throws(ClientError) -> Value {
    try reading { () throws(JSONError) in try Value(decoding: body) }
  }

  func decode<Value: JSONReadable>(_ body: [UInt8], member: String) throws(ClientError) -> Value {
    try reading { () throws(JSONError) in try JSONObject(decoding: body).required(member) }
  }

  func reading<Value>(_ read: () throws(JSONError) -> Value) throws(ClientError) -> Value {
    do { return try read() } catch { throw unreachable(Self.notLiftboard) }
  }

  /// What an answer that is no success means.
  func error(for head: ResponseHead, _ body: [UInt8]) -> ClientError {
    if let message = try? ErrorMessage(decoding: body) { return ClientError(message) }
    let code = head.status.code
    if head.status == .contentTooLarge {
      return ClientError(.rejected, "A proxy before the server finds that too large (HTTP 413).")
    }
    if code == 407 { return unreachable("the proxy wants a user and a password (HTTP 407)") }
    let interruptions: [Int: Interruption] = [502: .badGateway, 503: .notTaken, 504: .noAnswer]
    let hint = code / 100 == 3 && !address.isSecure ? "try https" : Self.notLiftboard
    return unreachable(
      "the answer was HTTP \(code)" + (code < 500 ? "; \(hint)" : ""), interruptions[code])
  }

  func unreachable(_ cause: String, _ interruption: Interruption? = nil) -> ClientError {
    let way = proxy.map { " through \($0.address)" } ?? ""
    var error = ClientError(
      .unreachable, "Cannot reach \(address)\(way): \(cause)\(cause.last == "." ? "" : ".")")
    error.interruption = interruption
    return error
  }

  static let notLiftboard = "what answers there is no Liftboard server"
}
