/// The waits between tries. Each is random, so that clients who lost a server together do not all
/// come back together.
package struct Backoff: Sendable {
  private static let shortest = Duration.milliseconds(250)
  private static let longest = Duration.seconds(8)

  private var ceiling = shortest

  package init() {}

  package mutating func nextDelay() -> Duration {
    defer { ceiling = min(ceiling * 2, Self.longest) }
    return ceiling * Double.random(in: 0.2...1)
  }
}
