import Glibc
import LiftboardCore

/// An instant as the local time zone shows it.
package struct LocalTime: Comparable, Sendable, CustomStringConvertible {
  package let unixSeconds: Int

  package init(unixSeconds: Int) { self.unixSeconds = unixSeconds }

  /// Reads an RFC 3339 instant. Nil for a day with no time.
  package init?(instant text: String) {
    guard case .instant(let seconds) = DueDate(text) else { return nil }
    unixSeconds = seconds
  }

  /// Reads a local time such as `2027-03-01 09:30`.
  package init?(local text: String) {
    let words = text.split { $0 == " " || $0 == "T" || $0 == "t" }
    guard words.count == 2, case .day(let day) = DueDate(String(words[0])),
      case .instant(let asUTC) = DueDate("\(day)T\(words[1].count == 4 ? "0" : "")\(words[1]):00Z")
    else { return nil }
    let minutes = Int32(asUTC - day.unixSeconds) / 60
    var parts = day.parts
    (parts.tm_hour, parts.tm_min, parts.tm_isdst) = (minutes / 60, minutes % 60, -1)
    unixSeconds = mktime(&parts)
  }

  package var day: CalendarDay { CalendarDay(parts) }

  /// As in `2027-03-01 09:30`.
  package var description: String {
    let parts = parts
    let second = Int(parts.tm_hour * 60 + parts.tm_min) * 60
    return "\(CalendarDay(parts)) \(CalendarDay.clock(atSecond: second))"
  }

  package static func < (left: LocalTime, right: LocalTime) -> Bool {
    left.unixSeconds < right.unixSeconds
  }

  private var parts: tm {
    var (seconds, parts) = (unixSeconds, tm())
    localtime_r(&seconds, &parts)
    return parts
  }
}
