import LiftboardCore

/// A date as a person or a program spelled it, which may have several readings.
struct WrittenDate {
  private var dayFirst: CalendarDay?
  private var monthFirst: CalendarDay?
  private var yearFirst: CalendarDay?
  /// Whether it is three numbers, whose order nothing in it names.
  private(set) var dependsOnOrder = false
  private(set) var time: TimeOfDay?
  /// As in 03.04.2027, which hardly anyone writes month-first.
  private(set) var isDotted = false

  init?(_ text: String) {
    guard text.utf8.count <= 100, text.utf8.contains(where: \.isDigit) else { return nil }
    var date = Self.lowercasedWithPlainSpaces(text.trimmed)[...]
    if let colon = date.firstIndex(of: UInt8(ascii: ":")) {
      let hour = colon - date[..<colon].reversed().prefix(while: \.isDigit).count
      // Chinese, Japanese and Korean put the half of the day before the time.
      let before = date[..<hour].dropLast(date[..<hour].last == .space ? 1 : 0)
      let half = TimeOfDay.halves.first { before.suffix($0.utf8.count).elementsEqual($0.utf8) }
      guard let time = TimeOfDay(half.map { date[hour...] + $0.utf8 } ?? date[hour...]) else {
        return nil
      }
      (self.time, date) = (time, date[..<hour])
    }
    if !readCount(date) { readParts(of: date) }
    if dayFirst == nil, monthFirst == nil, yearFirst == nil { return nil }
  }

  /// Nil if it cannot be read that way round.
  func reading(_ order: DateOrder) -> CalendarDay? {
    switch order {
    case .dayFirst: dayFirst
    case .monthFirst: monthFirst
    case .yearFirst: yearFirst
    }
  }

  /// Whether these orders give different days.
  func isAmbiguous(among orders: [DateOrder]) -> Bool {
    guard dependsOnOrder else { return false }
    let days = orders.compactMap(reading)
    return days.contains { $0 != days[0] }
  }

  /// Which pairs of orders it tells apart.
  var doubt: [Bool] { [dayFirst == monthFirst, dayFirst == yearFirst, monthFirst == yearFirst] }

  /// Whether it is the start or the last minute of a day in its own zone, which is how many tools
  /// write a whole day.
  var isZonedMidnight: Bool { time?.offset != nil && (time?.milliseconds == 0 || endsDay) }

  private var endsDay: Bool { time?.milliseconds ?? 0 >= 86_340_000 }

  /// The day whose midnight this instant is, somewhere. Zones are more than a day apart, so around
  /// noon in UTC only the zone's name can tell which.
  func wholeDay(_ order: DateOrder, zone: String) -> CalendarDay? {
    guard let time, time.offset == 0, !endsDay else { return day(order) }
    let westernmost = [
      "Honolulu", "Hawaii", "Tahiti", "Pago_Pago", "Midway", "Niue", "Rarotonga", "Adak",
    ]
    let isNextDay =
      time.milliseconds >= 10 * 3_600_000 && !westernmost.contains(where: zone.hasSuffix)
    return day(order)?.adding(days: isNextDay ? 1 : 0)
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

  func day(_ order: DateOrder) -> CalendarDay? {
    reading(order) ?? monthFirst ?? dayFirst ?? yearFirst
  }

  private static func lowercasedWithPlainSpaces(_ text: String) -> [UInt8] {
    guard text.utf8.contains(where: { $0 >= 0x80 }) else {
      return text.utf8.map { $0.isLetter ? $0 | 0x20 : $0.isWhitespace ? .space : $0 }
    }
    return Array(String(text.lowercased().unicodeScalars.map { $0.isWhitespace ? " " : $0 }).utf8)
  }

  private static func words(in text: ArraySlice<UInt8>) -> [String] {
    guard text.contains(where: { $0 >= 0x80 }) else {
      return text.split { !$0.isLetter }.map(String.init(utf8:))
    }
    return String(utf8: text).split { !$0.isLetter }.map(String.init)
  }

  private mutating func settle(on day: CalendarDay?) {
    (dayFirst, monthFirst, yearFirst) = (day, day, day)
  }

  /// Reads one number: 20270301, a spreadsheet's count of days, or Unix time.
  private mutating func readCount(_ text: ArraySlice<UInt8>) -> Bool {
    guard case let digits = text.prefix(while: \.isDigit).count, digits > 4,
      let count = Double(String(utf8: text.map { $0 == .comma ? UInt8(ascii: ".") : $0 })),
      count < 7e12
    else { return false }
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
  private mutating func readParts(of text: ArraySlice<UInt8>) {
    let numerals = text.split { !$0.isDigit }
    guard numerals.allSatisfy({ [1, 2, 4].contains($0.count) }) else { return }
    let numbers = numerals.map(\.decimalValue)
    let isYearFirst = numerals.first?.count == 4
    guard (2...3).contains(numbers.count), let first = numbers.first, let last = numbers.last else {
      return
    }
    let words = Self.words(in: text)
    // The 10 of 2027-W10-5 is a week.
    guard !words.contains("w") else { return }
    let year = Self.year(last, digits: numerals.last?.count)

    switch numbers.count {
    case 2:
      // The last name counts, since Tuesday is “mar.” in several languages.
      guard let month = words.compactMap(MonthNames.month(named:)).last,
        let year = isYearFirst ? first : year,
        isYearFirst || numerals[1].count == 4 || !Self.areTwoDays(numerals, in: text)
      else { return }
      settle(on: CalendarDay(year: year, month: month, day: isYearFirst ? last : first))
    case 3 where isYearFirst:
      settle(on: CalendarDay(year: first, month: numbers[1], day: last))
    case 3 where words.contains { $0.holds("年") || $0.holds("년") }:
      settle(
        on: Self.year(first, digits: numerals[0].count).flatMap {
          CalendarDay(year: $0, month: numbers[1], day: last)
        })
    case 3 where ["月/", "월/"].contains { text[numerals[1].endIndex...].starts(with: $0.utf8) }:
      // Jira in Chinese, Japanese and Korean: 24/3月/27.
      settle(on: year.flatMap { CalendarDay(year: $0, month: numbers[1], day: first) })
    default:
      // Before the numbers, “mar.” is a weekday.
      let isMonthNamed = words.enumerated().contains { index, word in
        MonthNames.month(named: word) != nil
          && (index > 0 || word != "mar" || text.contains(.comma))
      }
      guard !isMonthNamed else { return }
      dayFirst = year.flatMap { CalendarDay(year: $0, month: numbers[1], day: first) }
      monthFirst = year.flatMap { CalendarDay(year: $0, month: first, day: numbers[1]) }
      yearFirst = Self.year(first, digits: numerals[0].count).flatMap {
        CalendarDay(year: $0, month: numbers[1], day: last)
      }
      dependsOnOrder = true
      isDotted = text[numerals[0].endIndex] == UInt8(ascii: ".")
      if let weekday = words.lazy.compactMap(WeekdayNames.weekday(named:)).first {
        keepReadings(on: weekday)
      }
    }
  }

  /// As in `Mar 8 - 19` and `8 Mar to 12 Apr`, where the second number is no year. A date such as
  /// `8-Mar-27` has two dashes.
  private static func areTwoDays(_ numerals: [ArraySlice<UInt8>], in text: ArraySlice<UInt8>)
    -> Bool
  {
    let between = String(utf8: text[numerals[0].endIndex..<numerals[1].startIndex])
    let outside =
      words(in: text[..<numerals[0].startIndex]) + words(in: text[numerals[1].endIndex...])
    return text.count { $0 == UInt8(ascii: "-") } < 2
      && ["-", "–", "—", "→", " to "].contains(where: between.holds)
      && outside.contains { MonthNames.month(named: $0) != nil }
  }

  /// A weekday that fits no reading is somebody's slip, and proves nothing.
  private mutating func keepReadings(on weekday: Int) {
    let kept = [dayFirst, monthFirst, yearFirst].map { $0?.weekday == weekday ? $0 : nil }
    if kept != [nil, nil, nil] { (dayFirst, monthFirst, yearFirst) = (kept[0], kept[1], kept[2]) }
  }

  private static func year(_ number: Int, digits: Int?) -> Int? {
    digits == 4 ? number : digits == 2 ? number + (number < 70 ? 2000 : 1900) : nil
  }
}
