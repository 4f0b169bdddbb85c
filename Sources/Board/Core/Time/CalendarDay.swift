/// A day of the Gregorian calendar, in no time zone.
package struct CalendarDay: Equatable, Sendable, CustomStringConvertible {
  package let year: Int
  package let month: Int
  package let day: Int

  /// Nil for a day that does not exist. Date parsers roll February 30 over into March.
  package init?(year: Int, month: Int, day: Int) {
    guard (0...9999).contains(year), (1...12).contains(month),
      (1...Self.days(inMonth: month, of: year)).contains(day)
    else { return nil }
    (self.year, self.month, self.day) = (year, month, day)
  }

  /// The day in UTC. A time before 1970 counts as its first day.
  package init(unixSeconds: Int) {
    var (year, month, daysLeft) = (1970, 1, max(unixSeconds, 0) / 86_400)
    while case let length = 337 + Self.days(inMonth: 2, of: year), daysLeft >= length, year < 9999 {
      (year, daysLeft) = (year + 1, daysLeft - length)
    }
    while case let length = Self.days(inMonth: month, of: year), daysLeft >= length, month < 12 {
      (month, daysLeft) = (month + 1, daysLeft - length)
    }
    (self.year, self.month, self.day) = (year, month, min(daysLeft + 1, 31))
  }

  /// As in `2027-03-01`.
  package var description: String { "\(year.padded(to: 4))-\(month.padded())-\(day.padded())" }

  /// The RFC 3339 instant at this many seconds into the day in UTC.
  package func timestamp(atSecond second: Int) -> String {
    "\(self)T\((second / 3600).padded()):\((second / 60 % 60).padded()):\((second % 60).padded())Z"
  }

  package static func timestamp(unixSeconds: Int) -> String {
    CalendarDay(unixSeconds: unixSeconds).timestamp(atSecond: max(unixSeconds, 0) % 86_400)
  }

  private static func days(inMonth month: Int, of year: Int) -> Int {
    switch month {
    case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    case 4, 6, 9, 11: 30
    default: 31
    }
  }
}

extension Int {
  fileprivate func padded(to width: Int = 2) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(width - digits.utf8.count, 0)) + digits
  }
}
