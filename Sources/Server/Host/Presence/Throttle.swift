/// Lets one value through in each interval. Of those that come sooner, the last waits for the next.
final class Throttle<Value> {
  private let interval: Duration
  private let clock: any HostClock
  private let timer: DeadlineTimer
  private var opensAt = Duration.zero
  private var waiting: Value?

  init(interval: Duration, on clock: any HostClock) {
    self.interval = interval
    self.clock = clock
    timer = DeadlineTimer(on: clock)
  }

  func pass(_ value: Value, to action: @escaping (Value) -> Void) {
    guard clock.uptime < opensAt else {
      cancel()
      opensAt = clock.uptime + interval
      return action(value)
    }
    waiting = value
    timer.set(to: opensAt) { [self] in if let waiting { pass(waiting, to: action) } }
  }

  func cancel() {
    waiting = nil
    timer.cancel()
  }
}
