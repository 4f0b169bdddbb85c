/// The waits between tries. Each is random, so that clients who lost a server together do not all
/// come back together.
package struct Backoff: Sendable {
  private static let shortest = Duration.milliseconds(250)
  /// Through a restart or a failover the waits stay short, so the client is back soon after the server.
  private static let longestAtFirst = Duration.milliseconds(1500)
  private static let shortOutage = Duration.seconds(300)
  private static let longest = Duration.seconds(8)

  private var ceiling = shortest
  private var waited = Duration.zero

  package init() {}

  package mutating func nextDelay() -> Duration {
    let delay = ceiling * Double.random(in: 0.2...1)
    waited += delay
    ceiling = min(ceiling * 2, waited < Self.shortOutage ? Self.longestAtFirst : Self.longest)
    return delay
  }
}
