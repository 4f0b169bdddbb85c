/// The value of a card's `due`: a `full-date` or a `date-time` of RFC 3339 §5.6.
package enum DueDate: Equatable, Sendable {
  case day(CalendarDay)
  case instant(unixSeconds: Int)

  package static func isValid(_ text: String) -> Bool { DueDate(text) != nil }

  /// A fraction of a second is accepted and dropped.
  package init?(_ text: String) {
    var rest = Array(text.utf8)[...]

    func take(_ choices: String) -> Bool {
      guard let byte = rest.first, choices.utf8.contains(byte) else { return false }
      rest.removeFirst()
      return true
    }
    func number(_ range: ClosedRange<Int>, digits: Int = 2) -> Int? {
      let start = rest
      guard (0..<digits).allSatisfy({ _ in take("0123456789") }) else { return nil }
      let value = start.prefix(digits).reduce(0) { $0 * 10 + Int($1 & 0x0F) }
      return range.contains(value) ? value : nil
    }
    /// Reads `09:30` as seconds.
    func clock() -> Int? {
      guard let hour = number(0...23), take(":"), let minute = number(0...59) else { return nil }
      return (hour * 60 + minute) * 60
    }
    func offset() -> Int? {
      if take("Zz") { return 0 }
      if take("+") { return clock() }
      return take("-") ? clock().map { -$0 } : nil
    }

    guard let year = number(0...9999, digits: 4), take("-"), let month = number(1...12), take("-"),
      let day = number(1...31).flatMap({ CalendarDay(year: year, month: month, day: $0) })
    else { return nil }
    if rest.isEmpty {
      self = .day(day)
      return
    }
    guard take("Tt"), let time = clock(), take(":"), let second = number(0...60) else { return nil }
    if take("."), (0..<9).count(where: { _ in take("0123456789") }) == 0 { return nil }
    guard let offset = offset(), rest.isEmpty else { return nil }
    self = .instant(unixSeconds: day.unixSeconds + time + second - offset)
  }
}
