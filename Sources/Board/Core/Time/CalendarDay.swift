import Glibc

/// A day of the Gregorian calendar, in no time zone. All date arithmetic goes through this type.
package struct CalendarDay: Comparable, Sendable, CustomStringConvertible {
  private static let secondsPerDay = 86_400
  /// The last second of the year 9999, after which RFC 3339 has no spelling.
  private static let lastSecond = 253_402_300_799

  package let year: Int
  package let month: Int
  package let day: Int

  /// Nil for a day that does not exist, such as February 30.
  package init?(year: Int, month: Int, day: Int) {
    guard (0...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else {
      return nil
    }
    (self.year, self.month, self.day) = (year, month, day)
    // libc rolls a day past the month's end over into the next month.
    guard day <= 28 || adding(days: 0) == self else { return nil }
  }

  /// The day in UTC. A time before 1970 or after 9999 counts as the nearest day within them.
  package init(unixSeconds: Int) {
    self.init(Self.utcParts(of: min(max(unixSeconds, 0), Self.lastSecond)))
  }

  /// The day of a time that libc has broken down.
  package init(_ parts: tm) {
    (year, month, day) = (Int(parts.tm_year) + 1900, Int(parts.tm_mon) + 1, Int(parts.tm_mday))
  }

  /// The start of the day, broken down for libc.
  package var parts: tm {
    var parts = tm()
    (parts.tm_year, parts.tm_mon, parts.tm_mday) = (
      Int32(year - 1900), Int32(month - 1), Int32(day)
    )
    return parts
  }

  /// The start of the day in UTC.
  package var unixSeconds: Int {
    var parts = parts
    return timegm(&parts)
  }

  /// 0 for Sunday.
  package var weekday: Int { Int(Self.utcParts(of: unixSeconds).tm_wday) }

  package func adding(days: Int) -> CalendarDay {
    CalendarDay(Self.utcParts(of: unixSeconds + days * Self.secondsPerDay))
  }

  /// As in `2027-03-01`.
  package var description: String { "\(year.padded(to: 4))-\(month.padded())-\(day.padded())" }

  /// The RFC 3339 instant at this many seconds into the day in UTC.
  package func timestamp(atSecond second: Int) -> String {
    "\(self)T\(Self.clock(atSecond: second)):\((second % 60).padded())Z"
  }

  package static func timestamp(unixSeconds: Int) -> String {
    CalendarDay(unixSeconds: unixSeconds).timestamp(atSecond: max(unixSeconds, 0) % secondsPerDay)
  }

  /// The time at this many seconds into a day, as in `09:30`.
  package static func clock(atSecond second: Int) -> String {
    "\((second / 3600).padded()):\((second / 60 % 60).padded())"
  }

  package static func < (left: CalendarDay, right: CalendarDay) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  private static func utcParts(of unixSeconds: Int) -> tm {
    var (seconds, parts) = (unixSeconds, tm())
    gmtime_r(&seconds, &parts)
    return parts
  }
}

extension Int {
  fileprivate func padded(to width: Int = 2) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(width - digits.utf8.count, 0)) + digits
  }
}
