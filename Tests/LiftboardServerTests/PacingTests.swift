import Testing

@testable import LiftboardHost

@Suite struct PacingTests {
  let start = Duration.seconds(60)

  /// How many flushes a second of ceaseless change causes.
  func flushes(audience: Int, cost: Duration = .microseconds(10), pinnedTo tick: Duration? = nil)
    -> Int
  {
    var (pacer, now, count) = (Pacer(pinnedTo: tick), start, 0)
    while true {
      now = max(now, pacer.nextFlush(audience: audience, hasNews: false, now: now))
      guard now < start + .seconds(1) else { return count }
      pacer.flushed(to: audience, during: now..<now + cost)
      (now, count) = (now + cost, count + 1)
    }
  }

  @Test(arguments: [5, 5000]) func aQuietBoardSendsAtOnce(audience: Int) {
    #expect(Pacer(pinnedTo: nil).nextFlush(audience: audience, hasNews: false, now: start) <= start)
  }

  @Test func aBusyBoardWaitsLongerTheLargerItIs() {
    #expect((250...254).contains(flushes(audience: 5)))
    #expect(flushes(audience: 1000) == 63)
  }

  @Test func underOverloadTheTickStretchesUnlessItIsPinned() {
    #expect(flushes(audience: 5000, cost: .milliseconds(50)) == 10)
    #expect(flushes(audience: 5000, cost: .milliseconds(10), pinnedTo: .milliseconds(16)) == 63)
  }

  @Test func aClientMaySendABurstAndIsThenSlowed() {
    var limiter = RateLimiter()
    let sent = (0..<10_000).firstIndex { _ in limiter.charge(bytes: 0, at: start) != nil }
    #expect(sent == 5000)
    #expect(limiter.charge(bytes: 0, at: start + .seconds(1)) == nil)
  }
}
