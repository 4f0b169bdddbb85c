import Testing

@testable import LiftboardHost

@Suite struct PacingTests {
  let start = Duration.seconds(60)

  /// How many ticks a second of ceaseless change causes.
  func ticks(audience: Int, pinnedTo tick: Duration? = nil) -> Int {
    var (pacer, now, count) = (Pacer(pinnedTo: tick), start, 0)
    while true {
      now = max(now, pacer.nextTick(audience: audience, hasNews: false, now: now))
      guard now < start + .seconds(1) else { return count }
      pacer.ticked(for: audience, at: now)
      (now, count) = (now + .microseconds(10), count + 1)
    }
  }

  /// How long after one fan-out began the next may begin.
  func gap(afterCosting milliseconds: Int, pinnedTo tick: Duration? = nil) -> Duration {
    var pacer = Pacer(pinnedTo: tick)
    pacer.ticked(for: 5000, at: start)
    pacer.finished(
      FanOut(
        remaining: [], start: start, eventsEnd: 0, includesHidden: false,
        cost: .milliseconds(milliseconds)))
    return pacer.fanOutDue - start
  }

  @Test(arguments: [5, 5000]) func aQuietBoardSendsAtOnce(audience: Int) {
    #expect(Pacer(pinnedTo: nil).nextTick(audience: audience, hasNews: false, now: start) <= start)
  }

  @Test func aBusyBoardWaitsLongerTheLargerItIs() {
    #expect((250...254).contains(ticks(audience: 5)))
    #expect(ticks(audience: 1000) == 63)
    #expect(ticks(audience: 5, pinnedTo: .milliseconds(16)) == 63)
  }

  @Test func costlyFanOutsComeLessOftenUnlessTheTickIsPinned() {
    #expect(
      [20, 70, 160].map { gap(afterCosting: $0) } == [40, 90, 180].map(Duration.milliseconds))
    #expect(gap(afterCosting: 70, pinnedTo: .milliseconds(16)) == .milliseconds(16))
  }

  @Test func aClientMaySendABurstAndIsThenSlowed() {
    var limiter = RateLimiter()
    let sent = (0..<10_000).firstIndex { _ in limiter.charge(bytes: 0, at: start) != nil }
    #expect(sent == 5000)
    #expect(limiter.charge(bytes: 0, at: start + .seconds(1)) == nil)
  }
}
