/// How fast one client may send: 5,000 messages or 8 MB a second, and a second's worth at once.
struct Allowance {
  private static let nanosecondsPerMessage = 200_000
  private static let nanosecondsPerByte = 125
  private static let burst = Duration.seconds(1)

  private var paidUntil = ContinuousClock.now

  /// Returns when the client may go on, if it has to wait.
  mutating func charge(bytes: Int, at now: ContinuousClock.Instant) -> ContinuousClock.Instant? {
    let cost = Duration.nanoseconds(Self.nanosecondsPerMessage + Self.nanosecondsPerByte * bytes)
    paidUntil = max(paidUntil, now) + cost
    // It waits for a little more than one message's worth, which saves a timer for each.
    return paidUntil - now > Self.burst ? paidUntil - Self.burst + .milliseconds(10) : nil
  }
}
