import LiftboardHTTP

/// Decides how long to wait for a server that is away, or busy: it answers 503 or closes with 1013.
struct RetryBudget {
  private var remaining: Duration

  /// - Parameter total: what all the waits may add up to.
  init(_ total: Duration) { remaining = total }

  /// Nil if the answer does not ask for another try, or the time is used up.
  mutating func delay(after head: ResponseHead) -> Duration? {
    guard head.status == .unavailable, let value = head.headers["Retry-After"]
    else { return nil }
    // The header may also be a date (RFC 9110 §10.2.3), which only a proxy would send.
    return delay(atLeast: max(.seconds(UInt32(value) ?? 1), .milliseconds(100)))
  }

  /// Nil unless the server may only be away for now, and there is time left.
  mutating func delay(after error: ClientError) -> Duration? {
    error.isWorthRetrying ? delay(atLeast: .milliseconds(250)) : nil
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
