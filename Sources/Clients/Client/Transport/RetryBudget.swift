import LiftboardHTTP

/// A failure after which the server may only be away for now.
enum Interruption {
  /// No connection was made. The address may simply be wrong.
  case noConnection
  /// The request was not taken up: a gateway had no server to give it to, or the server was leaving.
  case notTaken
  /// A gateway answered 502, as it does both for a server that is down and for one that hangs up.
  case badGateway
  /// The request may have been carried out, and its answer lost.
  case noAnswer
}

/// Decides whether to try again, and when, while a server is busy or away.
struct RetryBudget {
  /// Long enough for a restart, or for a load balancer to notice that a server has gone.
  private static let briefOutage = Duration.seconds(5)
  private static let pause = Duration.milliseconds(250)

  private let waitsForServer: Bool
  private let isRepeatable: Bool
  private var remaining: Duration
  private var outage = Duration.zero

  /// - Parameters:
  ///   - endpoint: its timeout is what all the waits may add up to.
  ///   - isRepeatable: whether the server may get the request twice with no harm done.
  init(for endpoint: Endpoint, isRepeatable: Bool) {
    (remaining, waitsForServer) = (endpoint.timeout, endpoint.waitsForServer)
    self.isRepeatable = isRepeatable
  }

  /// Nil if the answer does not ask for another try, or the time is used up.
  mutating func delay(after head: ResponseHead) -> Duration? {
    guard head.status == .unavailable, let value = head.headers["Retry-After"]
    else { return nil }
    // The header may also be a date (RFC 9110 §10.2.3), which only a proxy would send.
    return delay(atLeast: max(.seconds(UInt32(value) ?? 1), .milliseconds(100)))
  }

  /// Nil unless another try is safe, and there is time left.
  mutating func delay(after error: ClientError) -> Duration? {
    let mayRetry =
      switch error.interruption {
      case nil: false
      case .noConnection: waitsForServer || outage > .zero
      case .notTaken: true
      case .badGateway: waitsForServer || isRepeatable
      case .noAnswer: isRepeatable
      }
    guard mayRetry, waitsForServer || outage < Self.briefOutage else { return nil }
    outage += Self.pause
    return delay(atLeast: Self.pause)
  }

  /// Nil if the time is used up. The last wait is cut short to fit.
  mutating func delay(atLeast asked: Duration) -> Duration? {
    guard remaining > .zero else { return nil }
    // Clients that were turned away together should not all come back together.
    let delay = min(asked * Double.random(in: 1...1.25), remaining)
    remaining -= delay
    return delay
  }
}
