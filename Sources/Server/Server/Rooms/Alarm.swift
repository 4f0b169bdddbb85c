import LiftboardSockets

/// A timer that can be set over and over at no cost. It rings at the earliest time that it was
/// given, so whoever hears it must look whether the time has really come.
final class Alarm {
  private var timer: Timer?

  /// Nil turns it off.
  func set(to time: ContinuousClock.Instant?, on loop: EventLoop, ring: @escaping () -> Void) {
    guard let time else { return cancel() }
    guard time < timer?.deadline ?? time + .seconds(1) else { return }
    cancel()
    timer = loop.schedule(at: time) { [self] in
      timer = nil
      ring()
    }
  }

  func cancel() { timer.take()?.cancel() }
}
