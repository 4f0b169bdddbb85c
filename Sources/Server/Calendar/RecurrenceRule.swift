import CICal
import LiftboardCore
import LiftboardJSON

/// An `RRULE` of RFC 5545 §3.3.10 that picks days, such as `FREQ=WEEKLY;BYDAY=MO,TH`.
///
/// libical cannot be interrupted, and searches thousands of years for a day that never comes. So it
/// is given only rules that are sure to match, and that match at most once a day.
struct RecurrenceRule: Sendable {
  private static let weekdays: [Substring] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]

  /// Without `UNTIL`, which libical would not read as a day in the schedule's own zone.
  private let text: String
  private let start: CalendarDay
  private let lastDay: CalendarDay?

  init(_ text: String, from start: CalendarDay) throws(JSONError) {
    var parts: [Substring: Substring] = [:]
    for part in text.uppercased().split(separator: ";") {
      let pair = part.split(separator: "=", maxSplits: 1)
      guard pair.count == 2, parts.updateValue(pair[1], forKey: pair[0]) == nil else {
        throw JSONError("must be like FREQ=WEEKLY;BYDAY=MO,TH, with no part twice")
      }
      try Self.check(pair[0], pair[1])
    }
    try Self.checkTogether(parts)
    guard Self.reachesItsDay(parts, from: start) else {
      throw JSONError("never matches, since its months do not have that day")
    }
    self.start = start
    lastDay = parts.removeValue(forKey: "UNTIL").flatMap(Self.day)
    self.text = parts.map { "\($0)=\($1)" }.joined(separator: ";")
    guard icalrecurrencetype_from_string(self.text).freq != ICAL_NO_RECURRENCE else {
      throw JSONError("is not a rule of RFC 5545")
    }
  }

  /// Visits its days in order, for as long as `visit` returns true.
  func scan(while visit: (CalendarDay) -> Bool) {
    let rule = icalrecurrencetype_from_string(text)
    guard let iterator = icalrecur_iterator_new(rule, icaltimetype(start)) else { return }
    defer { icalrecur_iterator_free(iterator) }
    while let day = CalendarDay(icalrecur_iterator_next(iterator)), day <= lastDay ?? day,
      visit(day)
    {}
  }

  private static func check(_ name: Substring, _ value: Substring) throws(JSONError) {
    func require(_ isValid: Bool, _ expected: String) throws(JSONError) {
      guard isValid else { throw JSONError("must have \(expected) as \(name)") }
    }
    func isNumber(_ text: Substring, in range: ClosedRange<Int>) -> Bool {
      Int(text).map { $0 != 0 && range.contains($0) } ?? false
    }
    let list = value.split(separator: ",", omittingEmptySubsequences: false)
    try require(Set(list).count == list.count, "no value twice")
    switch name {
    case "FREQ":
      try require(
        ["DAILY", "WEEKLY", "MONTHLY", "YEARLY"].contains(value), "DAILY, WEEKLY, MONTHLY or YEARLY"
      )
    case "INTERVAL": try require(isNumber(value, in: 1...366), "1 to 366")
    case "COUNT": try require(isNumber(value, in: 1...10_000), "1 to 10000")
    case "UNTIL": try require(day(value) != nil, "a day like 20271231")
    case "WKST": try require(weekdays.contains(value), "a weekday like MO")
    case "BYMONTH": try require(list.allSatisfy { isNumber($0, in: 1...12) }, "1 to 12")
    case "BYSETPOS":
      try require(list.allSatisfy { isNumber($0, in: -4...4) }, "1 to 4, or -1 to -4,")
    case "BYMONTHDAY":
      try require(list.allSatisfy { isNumber($0, in: -31...31) }, "1 to 31, or -1 to -31,")
    case "BYDAY":
      let isValid = list.allSatisfy {
        weekdays.contains($0.suffix(2)) && ($0.count == 2 || isNumber($0.dropLast(2), in: -4...4))
      }
      try require(isValid, "weekdays like MO, or 1MO to 4MO, or -1MO to -4MO,")
    default:
      throw JSONError(
        "can have only FREQ, INTERVAL, COUNT, UNTIL, BYDAY, BYMONTHDAY, BYMONTH, BYSETPOS and WKST")
    }
  }

  private static func checkTogether(_ parts: [Substring: Substring]) throws(JSONError) {
    guard let frequency = parts["FREQ"] else { throw JSONError("must have FREQ") }
    func has(_ name: Substring) -> Bool { parts[name] != nil }
    func forbid(_ isWrong: Bool, _ problem: String) throws(JSONError) {
      if isWrong { throw JSONError(problem) }
    }
    let countsWeekdays = parts["BYDAY"]?.contains(where: \.isNumber) == true
    try forbid(has("COUNT") && has("UNTIL"), "cannot have both COUNT and UNTIL")
    try forbid(has("BYDAY") && has("BYMONTHDAY"), "cannot have both BYDAY and BYMONTHDAY")
    try forbid(has("BYMONTH") && frequency != "YEARLY", "must be YEARLY to have BYMONTH")
    try forbid(
      has("BYSETPOS") && (!has("BYDAY") || countsWeekdays),
      "must have plain weekdays as BYDAY to have BYSETPOS")
    try forbid(
      frequency == "DAILY" && has("BYDAY") && parts["INTERVAL"] ?? "1" != "1",
      "must be WEEKLY to have both BYDAY and INTERVAL")
    try forbid(
      ["DAILY", "WEEKLY"].contains(frequency)
        && (has("BYMONTHDAY") || has("BYSETPOS") || countsWeekdays),
      "must be MONTHLY or YEARLY to have BYMONTHDAY, BYSETPOS or a day like 2TU")
  }

  /// Whether one of the months that it comes to is long enough, in the year of the start.
  private static func reachesItsDay(_ parts: [Substring: Substring], from start: CalendarDay)
    -> Bool
  {
    func numbers(_ name: Substring) -> [Int]? {
      parts[name]?.split(separator: ",").compactMap { Int($0) }
    }
    guard parts["BYDAY"] == nil else { return true }
    let step = parts["FREQ"] == "MONTHLY" ? numbers("INTERVAL")?.first ?? 1 : 12
    let months = numbers("BYMONTH") ?? (0..<12).map { (start.month - 1 + $0 * step) % 12 + 1 }
    let day = numbers("BYMONTHDAY")?.map(abs).min() ?? start.day
    return months.contains { CalendarDay(year: start.year, month: $0, day: day) != nil }
  }

  /// Reads `20271231`, and ignores a time after it.
  private static func day(_ text: Substring) -> CalendarDay? {
    guard case let digits = text.prefix(while: { $0 != "T" }), digits.count == 8,
      let number = Int(digits)
    else { return nil }
    return CalendarDay(year: number / 10_000, month: number / 100 % 100, day: number % 100)
  }
}
