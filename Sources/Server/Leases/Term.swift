import LiftboardSystem

/// The time for which one row of the table of servers is certain to be there. All of a server's leases
/// rest on that row, so one renewal keeps them all.
final class Term: Sendable {
  let id: String
  private let clock: @Sendable () -> Duration
  private let endTime: Locked<Duration>

  init(id: String, until time: Duration, clock: @escaping @Sendable () -> Duration) {
    self.id = id
    self.clock = clock
    endTime = Locked(time)
  }

  var isValid: Bool { endTime.withLock { clock() < $0 } }

  /// A term that has run out is never revived, since its boards may have been closed.
  func extend(to time: Duration) { endTime.withLock { if clock() < $0 { $0 = max($0, time) } } }

  func end() { endTime.withLock { $0 = .zero } }
}
