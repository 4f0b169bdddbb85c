import LiftboardCore

/// The time, as it is passed in to whatever must not read a clock.
package struct Moment: Sendable {
  /// Counts from any start and never jumps, so it is for measuring waits.
  package var uptime: Duration
  /// The time of day, for the record.
  package var unixSeconds: Int

  package init(uptime: Duration, unixSeconds: Int) {
    self.uptime = uptime
    self.unixSeconds = unixSeconds
  }

  /// An RFC 3339 instant in UTC.
  package var timestamp: String { CalendarDay.timestamp(unixSeconds: unixSeconds) }
}
