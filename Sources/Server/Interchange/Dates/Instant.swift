import LiftboardCore

/// A moment between 1970 and 2199.
struct Instant: Comparable, CustomStringConvertible {
  private let unixMilliseconds: Int

  init(unixSeconds: Int) { unixMilliseconds = unixSeconds * 1000 }

  /// - Parameter milliseconds: from the day's start in UTC.
  init?(_ day: CalendarDay, milliseconds: Int) {
    guard (1970..<2200).contains(day.year) else { return nil }
    unixMilliseconds = max(day.unixSeconds * 1000 + milliseconds, 0)
  }

  var day: CalendarDay { CalendarDay(unixSeconds: unixMilliseconds / 1000) }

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
