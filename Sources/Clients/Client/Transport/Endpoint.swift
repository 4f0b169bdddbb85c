import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem

/// A server, with what it takes to reach it.
package struct Endpoint: Sendable {
  private static let sharedLoop = Result { () throws(SystemError) in try EventLoop() }

  let address: ServerAddress
  let tls: TLSContext?
  let loop: EventLoop
  /// How long a request may go with no bytes moving.
  let patience: Duration

  package init(_ address: ServerAddress, options: ClientOptions) throws(ClientError) {
    self.address = address
    patience = options.patience ?? .seconds(30)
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
    guard key.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) else {
      throw ClientError(.invalid, "A key has only printable ASCII characters.")
    }
    var headers: Headers = [
      "Host": address.authority, "Authorization": "Bearer \(key)", "Connection": "close",
    ]
    headers["Content-Length"] = body.map { String($0.size) }
    let head = RequestHead(method, address.path + route, headers: headers)
    let answer = Promise<[UInt8]>()
    let exchange = HTTPExchange(head, body: body, to: self, progress: progress)
    loop.execute {
      exchange.start { outcome in
        switch outcome {
        case .answered(let head, let body) where head.status.code / 100 == 2:
          answer.resolve(.success(body))
        case .answered(_, let body) where (try? OpResult(decoding: body)) != nil:
          // A refused op is an answer like any other, whatever its status.
          answer.resolve(.success(body))
        case .answered(let head, let body): answer.resolve(.failure(error(for: head, body)))
        case .failed(let error): answer.resolve(.failure(error))
        }
      }
    }
    defer { loop.execute { exchange.cancel() } }
    return try await answer.value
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
    let hint = code / 100 == 3 && !address.isSecure ? "try https" : Self.notLiftboard
    return unreachable("the answer was HTTP \(code)" + (code < 500 ? "; \(hint)" : ""))
  }

  func unreachable(_ cause: String) -> ClientError {
    ClientError(.unreachable, "Cannot reach \(address): \(cause)\(cause.last == "." ? "" : ".")")
  }

  static let notLiftboard = "what answers there is no Liftboard server"
}
