/// How fast one client may send: 5,000 messages or 8 MB a second, and a second's worth at once.
package struct RateLimiter {
  private static let nanosecondsPerMessage = 200_000
  private static let nanosecondsPerByte = 125
  private static let burst = Duration.seconds(1)

  /// The uptime at which all that the client has sent will have been allowed for.
  private var busyUntil = Duration.zero

  package init() {}

  /// Returns the uptime at which the client may go on, if it has to wait.
  package mutating func charge(bytes: Int, at now: Duration) -> Duration? {
    let cost = Duration.nanoseconds(Self.nanosecondsPerMessage + Self.nanosecondsPerByte * bytes)
    busyUntil = max(busyUntil, now) + cost
    // It waits for a little more than one message's worth, which saves a timer for each.
    return busyUntil - now > Self.burst ? busyUntil - Self.burst + .milliseconds(10) : nil
  }
}
