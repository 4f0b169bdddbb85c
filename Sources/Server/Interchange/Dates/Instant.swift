import LiftboardCore

/// A moment between 1970 and 2199.
struct Instant: Comparable, CustomStringConvertible {
  private let unixMilliseconds: Int

  init(unixSeconds: Int) { unixMilliseconds = unixSeconds * 1000 }

  /// - Parameter milliseconds: from the day's start in UTC.
  init?(_ day: CalendarDay, milliseconds: Int) {
    guard (1970..<2200).contains(day.year) else { return nil }
    // Years begin in March here, which puts the leap day last.
    let (year, month) = day.month > 2 ? (day.year, day.month - 3) : (day.year - 1, day.month + 9)
    let daysToYear = year * 365 + year / 4 - year / 100 + year / 400
    let daysTo1970 = 719_468
    let days = daysToYear + (153 * month + 2) / 5 + day.day - 1 - daysTo1970
    unixMilliseconds = max(days * 86_400_000 + milliseconds, 0)
  }

  /// RFC 3339, in UTC.
  var description: String {
    let timestamp = CalendarDay.timestamp(unixSeconds: unixMilliseconds / 1000)
    let fraction = unixMilliseconds % 1000
    return fraction == 0
      ? timestamp : "\(timestamp.dropLast()).\(String(1000 + fraction).dropFirst())Z"
  }

  static func < (left: Instant, right: Instant) -> Bool {
    left.unixMilliseconds < right.unixMilliseconds
  }
}
