/// A timer that can be set over and over at no cost. It fires at the earliest time that it was
/// given, so its action must check whether the time has really come.
final class DeadlineTimer {
  private let clock: any HostClock
  private var scheduled: (deadline: Duration, cancel: () -> Void)?

  init(on clock: any HostClock) { self.clock = clock }

  /// Nil turns it off.
  func set(to deadline: Duration?, action: @escaping () -> Void) {
    guard let deadline else { return cancel() }
    if let scheduled, scheduled.deadline <= deadline { return }
    cancel()
    let cancel = clock.schedule(at: deadline) { [self] in
      scheduled = nil
      action()
    }
    scheduled = (deadline, cancel)
  }

  func cancel() { scheduled.take()?.cancel() }
}
