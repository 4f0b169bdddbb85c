import LiftboardCore

/// A date as a person or a program spelled it, which may have two readings.
struct WrittenDate {
  private var dayFirst: CalendarDay?
  private var monthFirst: CalendarDay?
  private(set) var time: TimeOfDay?
  /// As in 03.04.2027, which hardly anyone writes month-first.
  private(set) var isDotted = false

  init?(_ text: String) {
    guard text.utf8.count <= 100 else { return nil }
    let spaced = text.trimmed.lowercased().unicodeScalars.map {
      $0.isWhitespace ? " " : $0
    }
    var date = Array(String(spaced).utf8)[...]
    if let colon = date.firstIndex(of: UInt8(ascii: ":")) {
      let hour = colon - date[..<colon].reversed().prefix(while: \.isDigit).count
      guard let time = TimeOfDay(date[hour...]) else { return nil }
      (self.time, date) = (time, date[..<hour])
    }
    if !readCount(String(utf8: date)) { readParts(of: String(utf8: date)) }
    if dayFirst == nil, monthFirst == nil { return nil }
  }

  /// Whether it is a different day each way round.
  var isAmbiguous: Bool { dayFirst != nil && monthFirst != nil && dayFirst != monthFirst }

  /// The only way round that it can be read, as with 25/03/2027.
  var provenOrder: DateOrder? {
    if dayFirst == nil { return .monthFirst }
    return monthFirst == nil ? .dayFirst : nil
  }

  /// A time other than midnight that belongs to no known zone, and so to no instant.
  var localTime: TimeOfDay? { time.flatMap { $0.offset == nil && $0.milliseconds > 0 ? $0 : nil } }

  /// A card's `due`: an instant if the zone is known, and else the day.
  func due(_ order: DateOrder = .monthFirst) -> String? {
    if time?.offset != nil, let instant = instant(order) { return instant.description }
    return day(order)?.description
  }

  /// Takes a time without a zone for UTC.
  func instant(_ order: DateOrder = .monthFirst) -> Instant? {
    let milliseconds = (time?.milliseconds ?? 0) - (time?.offset ?? 0) * 60_000
    return day(order).flatMap { Instant($0, milliseconds: milliseconds) }
  }

  private func day(_ order: DateOrder) -> CalendarDay? {
    order == .dayFirst ? dayFirst ?? monthFirst : monthFirst ?? dayFirst
  }

  private mutating func settle(on day: CalendarDay?) { (dayFirst, monthFirst) = (day, day) }

  /// Reads one number: 20270301, a spreadsheet's count of days, or Unix time.
  private mutating func readCount(_ text: String) -> Bool {
    let digits = text.utf8.prefix(while: \.isDigit).count
    guard let count = Double(String(text.map { $0 == "," ? "." : $0 })), count < 7e12 else {
      return false
    }
    let serialOf1970 = 25_569.0
    switch digits {
    case 5 where (serialOf1970..<80_000).contains(count):
      settle(unixSeconds: Int(((count - serialOf1970) * 86_400).rounded()), offset: nil)
    case 8:
      let whole = Int(count)
      settle(on: CalendarDay(year: whole / 10_000, month: whole / 100 % 100, day: whole % 100))
    case 10 where count < 7e9: settle(unixSeconds: Int(count), offset: 0)
    case 13: settle(unixSeconds: Int(count) / 1000, offset: 0)
    default: return false
    }
    return true
  }

  private mutating func settle(unixSeconds: Int, offset: Int?) {
    settle(on: CalendarDay(unixSeconds: unixSeconds))
    time = TimeOfDay(milliseconds: unixSeconds % 86_400 * 1000, offset: offset)
  }

  /// Reads three numbers, or two and a month's name. Weekdays and the like are passed over.
  private mutating func readParts(of text: String) {
    let numerals = text.utf8.split { !$0.isDigit }
    guard numerals.allSatisfy({ [1, 2, 4].contains($0.count) }) else { return }
    let numbers = numerals.compactMap { Int(String(utf8: $0)) }
    let isYearFirst = numerals.first?.count == 4
    guard let last = numbers.last, isYearFirst || numerals.last?.count != 1 else { return }
    let year = numerals.last?.count == 4 ? last : last + (last < 70 ? 2000 : 1900)

    switch numbers.count {
    case 2:
      // The last name counts, since Tuesday is “mar.” in several languages.
      let words = text.split { !$0.isLetter }
      guard let month = words.compactMap({ MonthNames.month(named: String($0)) }).last else {
        return
      }
      let (year, day) = isYearFirst ? (numbers[0], numbers[1]) : (year, numbers[0])
      settle(on: CalendarDay(year: year, month: month, day: day))
    case 3 where isYearFirst:
      settle(on: CalendarDay(year: numbers[0], month: numbers[1], day: numbers[2]))
    case 3 where !text.split(whereSeparator: { !$0.isLetter }).contains(where: Self.isMonth):
      dayFirst = CalendarDay(year: year, month: numbers[1], day: numbers[0])
      monthFirst = CalendarDay(year: year, month: numbers[0], day: numbers[1])
      isDotted = text.utf8[numerals[0].endIndex] == UInt8(ascii: ".")
    default: break
    }
  }

  private static func isMonth(_ word: Substring) -> Bool {
    MonthNames.month(named: String(word)) != nil
  }
}
