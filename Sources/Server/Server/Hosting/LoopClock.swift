import Glibc
import LiftboardHost
import LiftboardRoom
import LiftboardSockets

/// The system's time, and a real loop's timers.
final class LoopClock: HostClock {
  /// The instant that uptimes count from.
  fileprivate static let origin = ContinuousClock.now

  let loop: EventLoop

  init(loop: EventLoop) { self.loop = loop }

  var now: Moment { .now }

  var uptime: Duration {
    loop.assertOnLoop()
    return Self.origin.duration(to: .now)
  }

  func later(_ work: @escaping () -> Void) { loop.later(work) }

  func gatherInput(for time: Duration) { loop.gatherInput(for: time) }

  func schedule(at uptime: Duration, _ work: @escaping () -> Void) -> () -> Void {
    loop.schedule(at: Self.origin + uptime, work).cancel
  }
}

extension Moment {
  package static var now: Moment {
    Moment(uptime: LoopClock.origin.duration(to: .now), unixSeconds: time(nil))
  }

  static var unixMilliseconds: Int {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return time.tv_sec * 1000 + time.tv_nsec / 1_000_000
  }
}
