import Glibc
import LiftboardCore

/// An instant as this machine's time zone shows it.
package struct LocalTime: Comparable, Sendable, CustomStringConvertible {
  package let unixSeconds: Int

  package static var now: LocalTime { LocalTime(unixSeconds: time(nil)) }

  package init(unixSeconds: Int) { self.unixSeconds = unixSeconds }

  /// Reads an RFC 3339 instant. A day alone is none.
  package init?(instant text: String) {
    guard DueDate.isValid(text), text.utf8.count > Self.dayLength else { return nil }
    let numbers = text.split { !$0.isNumber }.map { Int32($0) ?? 0 }
    var parts = Self.parts(numbers)
    let sign = text.last?.isLetter == true ? 0 : text.dropLast(5).last == "-" ? -1 : 1
    let offset = numbers.suffix(2).reduce(0) { $0 * 60 + Int($1) } * 60
    unixSeconds = timegm(&parts) - sign * offset
  }

  /// Reads a local time such as `2027-03-01 09:30`.
  init?(local text: String) {
    let words = text.split { $0 == " " || $0 == "T" || $0 == "t" }
    guard words.count == 2 else { return nil }
    let whole = "\(words[0])T\(words[1].count == 4 ? "0" : "")\(words[1]):00Z"
    guard DueDate.isValid(whole) else { return nil }
    var parts = Self.parts(whole.split { !$0.isNumber }.map { Int32($0) ?? 0 })
    parts.tm_isdst = -1
    unixSeconds = mktime(&parts)
  }

  /// As in `2027-03-01 09:30`.
  package var description: String { Self.text(of: parts, as: "%F %R") }
  package var day: String { day(after: 0) }
  /// 0 for Sunday.
  var weekday: Int { Int(parts.tm_wday) }

  /// Counts by the calendar, since a day has 23 or 25 hours when the clocks change.
  func day(after days: Int) -> String {
    var parts = parts
    parts.tm_mday += Int32(days)
    timegm(&parts)
    return Self.text(of: parts, as: "%F")
  }

  package static func < (left: LocalTime, right: LocalTime) -> Bool {
    left.unixSeconds < right.unixSeconds
  }

  private static let dayLength = "2027-03-01".count

  private var parts: tm {
    var (seconds, parts) = (unixSeconds, tm())
    localtime_r(&seconds, &parts)
    return parts
  }

  private static func parts(_ numbers: [Int32]) -> tm {
    var parts = tm()
    (parts.tm_year, parts.tm_mon, parts.tm_mday) = (numbers[0] - 1900, numbers[1] - 1, numbers[2])
    (parts.tm_hour, parts.tm_min, parts.tm_sec) = (numbers[3], numbers[4], numbers[5])
    return parts
  }

  private static func text(of parts: tm, as format: String) -> String {
    var (parts, buffer) = (parts, [UInt8](repeating: 0, count: 32))
    let length = strftime(&buffer, buffer.count, format, &parts)
    return String(decoding: buffer[..<length], as: UTF8.self)
  }
}

extension String {
  /// This RFC 3339 instant in local time, or whatever it says if it is none.
  package var asLocalTime: String { LocalTime(instant: self)?.description ?? harmless }
}
