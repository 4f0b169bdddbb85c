/// Decides when a board next writes to its clients. A write costs the same however much it
/// carries, so the larger the audience, the longer it pays to gather.
struct Pacer {
  private static let (shortestMicroseconds, longestMicroseconds) = (4000, 16_000)
  private static let microsecondsPerClient = 100
  private static let shortestTick = Duration.microseconds(shortestMicroseconds)
  private static let longestTick = Duration.microseconds(longestMicroseconds)
  /// Fan-outs leave half of the loop's time for all else, unless they would then be further apart
  /// than this. It keeps ten updates a second within reach.
  private static let longestEasyGap = Duration.milliseconds(90)
  /// With the fan-out itself, this keeps the events of hidden clients within a second.
  private static let hiddenGap = Duration.milliseconds(700)

  private let pinnedTick: Duration?
  /// When the next tick would be due if every one so far had waited its time.
  private var due = Duration.zero
  private var restUntil = Duration.zero
  /// When a fan-out should next include the hidden clients.
  private(set) var hiddenDue = Duration.zero

  init(pinnedTo tick: Duration?) { pinnedTick = tick }

  /// Whether each tick goes to every visible client.
  var isPinned: Bool { pinnedTick != nil }
  var fanOutDue: Duration { isPinned ? due : restUntil }

  /// A small board may run a few ticks ahead, and its events never wait.
  func nextTick(audience: Int, hasNews: Bool, now: Duration) -> Duration {
    guard pinnedTick == nil else { return due }
    let tick = Self.tick(for: audience)
    return hasNews && tick == Self.shortestTick ? now : due - (Self.longestTick - tick)
  }

  mutating func ticked(for audience: Int, at now: Duration) {
    due = min(
      max(due, now) + (pinnedTick ?? Self.tick(for: audience)),
      now + (pinnedTick ?? Self.longestTick))
  }

  mutating func finished(_ fanOut: FanOut) {
    let cost = fanOut.cost
    let isEasy = cost + cost <= Self.longestEasyGap
    restUntil = fanOut.start + (isEasy ? cost + cost : max(Self.longestEasyGap, cost * 9 / 8))
    if fanOut.includesHidden { hiddenDue = fanOut.start + Self.hiddenGap }
  }

  private static func tick(for audience: Int) -> Duration {
    .microseconds(
      min(max(microsecondsPerClient * audience, shortestMicroseconds), longestMicroseconds))
  }
}
