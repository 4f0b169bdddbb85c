/// Decides when a board next writes to its clients. A write costs the same however much it
/// carries, so the larger the audience, the longer it pays to gather.
struct Pacer {
  private static let shortestTick = Duration.milliseconds(4)
  private static let longestTick = Duration.milliseconds(16)
  private static let tickPerClient = Duration.microseconds(100)

  private let pinnedTick: Duration?
  /// When the next flush would be due if every one so far had waited for its tick.
  private var due = Duration.zero

  init(pinnedTo tick: Duration?) { pinnedTick = tick }

  /// A small board may run a few flushes ahead, and its events never wait.
  func nextFlush(audience: Int, hasNews: Bool, now: Duration)
    -> Duration
  {
    guard pinnedTick == nil else { return due }
    let tick = Self.tick(for: audience)
    return hasNews && tick == Self.shortestTick ? now : due - (Self.longestTick - tick)
  }

  /// Under overload the tick stretches, so that half of the loop's time is left for all else.
  mutating func flushed(to audience: Int, during span: Range<Duration>) {
    let cost = span.upperBound - span.lowerBound
    let tick = pinnedTick ?? max(Self.tick(for: audience), cost * 2)
    let lead = pinnedTick ?? max(tick, Self.longestTick)
    due = min(max(due, span.lowerBound) + tick, span.lowerBound + lead)
  }

  private static func tick(for audience: Int) -> Duration {
    min(max(tickPerClient * audience, shortestTick), longestTick)
  }
}
