import LiftboardCore

/// A due date as a cell has it: one date, or a range such as `March 8, 2027 → March 19, 2027`.
struct DateRange {
  /// Those that could also be inside a date need their spaces.
  private static let separators = [
    "→", "->", "–", "—", "~", "〜", "～", "..", " - ", " to ", " until ", " till ", " through ",
    " thru ", " bis ", " au ", " al ", " a ", " até ", " tot ", " по ",
  ]
  private static let starts = Array(Set(separators.compactMap(\.utf8.first)))

  /// As it was written, if it is a range.
  private var start: String?
  let end: WrittenDate

  init?(_ text: String) {
    guard text.utf8.count <= 200, text.utf8.contains(where: \.isDigit) else { return nil }
    // A separator, or the time's own zone, is the only thing with a space or a sign in it.
    let mayBeRange = text.utf8.count > 12 && text.utf8.contains { $0 == .space || $0 >= 0x7E }
    let halves = mayBeRange ? Self.halves(of: text) : nil
    if let halves, let last = Self.end(of: halves) {
      (start, end) = (halves.0, last)
    } else if let (first, second) = halves, let day = WrittenDate(first), day.time != nil,
      TimeOfDay(Array(second.lowercased().utf8)[...]) != nil,
      second.utf8.count > 5 || day.localTime != nil
    {
      // As in “March 8, 2027 9:00 → 11:00”, which is all on one day.
      end = day
    } else if let date = WrittenDate(text) {
      end = date
    } else if let (first, last) = Self.tightRange(in: text) {
      (start, end) = (first, last)
    } else {
      return nil
    }
  }

  /// The first day, with the month and the year that it leaves to the last. One that has a time, or
  /// cannot be read, stays as it was written. Nil unless this is a range.
  func start(_ order: DateOrder) -> String? {
    guard let start, let last = end.day(order) else { return nil }
    let orders = [order] + DateOrder.allCases
    if let date = WrittenDate(start) {
      guard date.time == nil else { return start }
      return (orders.compactMap(date.reading).first { $0 <= last } ?? date.day(order))?.description
    }
    guard !start.holds(":") else { return start }
    let days: [CalendarDay?]
    if let day = Self.bareDay(start) {
      let before = last.adding(days: -last.day)
      days = [last, before].map { CalendarDay(year: $0.year, month: $0.month, day: day) }
    } else {
      // Two numbers are in the order that the last day's were read in.
      let order = orders.first { end.reading($0) == last } ?? order
      days = [last.year, last.year - 1].map { WrittenDate("\(start) \($0)")?.reading(order) }
    }
    return days.compactMap { $0 }.first { $0 <= last }?.description ?? start
  }

  private static func end(of halves: (first: String, second: String)) -> WrittenDate? {
    let (first, second) = halves
    guard first.utf8.contains(where: \.isDigit) else { return nil }
    if let date = WrittenDate(second) { return date }
    // As in “March 8 - 19, 2027”.
    if case let month = first.prefix(while: \.isLetter), !month.isEmpty {
      return WrittenDate("\(month) \(second)")
    }
    // As in “2027/3/8〜3/19” and “2027年3月8日〜19日”.
    let numbers = second.utf8.split { !$0.isDigit }.map { Int(Substring($0)) ?? 0 }
    guard first.utf8.prefix(while: \.isDigit).count == 4,
      !(first + second).utf8.contains(where: { $0.isLetter || $0 == UInt8(ascii: ":") }),
      let start = WrittenDate(first)?.day(.yearFirst), numbers.count < 3, let day = numbers.last,
      case let month = numbers.count == 2 ? numbers[0] : start.month,
      month != start.month || day >= start.day
    else { return nil }
    return WrittenDate("\(start.year + (month < start.month ? 1 : 0))-\(month)-\(day)")
  }

  /// As the `8.` of `8.-19.3.2027`.
  private static func bareDay(_ text: String) -> Int? {
    let digits = text.utf8.prefix(while: \.isDigit)
    let rest = String(Substring(text.utf8[digits.endIndex...]))
    return digits.count < 3 && ["", ".", "st", "nd", "rd", "th"].contains(rest)
      ? Int(Substring(digits)) : nil
  }

  /// A range with no spaces around its sign, as `2027-03-01/2027-03-07` or `March 8-19, 2027`.
  private static func tightRange(in text: String) -> (start: String, end: WrittenDate)? {
    let bytes = Array(text.utf8)
    for index in bytes.indices.filter({ bytes[$0].isAny(of: "-/.") }).prefix(8) {
      let isDots = bytes[index...].starts(with: "..".utf8)
      guard isDots || bytes[index] != UInt8(ascii: ".") else { continue }
      let first = String(utf8: bytes[..<index])
      let second = String(utf8: bytes[(index + (isDots ? 2 : 1))...])
      if WrittenDate(first) != nil, let last = WrittenDate(second) { return (first, last) }
      // Otherwise the first is a day that needs the month or the year of the last.
      let day = bareDay(String(first.drop { !$0.isNumber }))
      let isDottedOrNamed = text.utf8.contains { $0.isLetter || $0 == UInt8(ascii: ".") }
      guard day != nil, isDottedOrNamed, bytes[index] == UInt8(ascii: "-"),
        let last = end(of: (first, second))
      else { continue }
      return (first, last)
    }
    return nil
  }

  private static func halves(of text: String) -> (String, String)? {
    let bytes = Array(text.utf8)
    for index in bytes.indices where starts.contains(bytes[index]) {
      guard let separator = separators.first(where: { bytes[index...].starts(with: $0.utf8) })
      else { continue }
      let rest = bytes[(index + separator.utf8.count)...]
      return (String(utf8: bytes[..<index]).trimmed, String(utf8: rest).trimmed)
    }
    return nil
  }
}
