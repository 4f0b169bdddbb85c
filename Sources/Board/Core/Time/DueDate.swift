/// The two spellings of `due`.
package enum DueDate {
  /// Whether `text` is a `full-date` or a `date-time` of RFC 3339 §5.6.
  package static func isValid(_ text: String) -> Bool {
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
    func takeHourAndMinute() -> Bool { number(0...23) != nil && take(":") && number(0...59) != nil }

    guard let year = number(0...9999, digits: 4), take("-"), let month = number(1...12), take("-"),
      let day = number(1...31), CalendarDay(year: year, month: month, day: day) != nil
    else { return false }
    if rest.isEmpty { return true }

    guard take("Tt"), takeHourAndMinute(), take(":"), number(0...60) != nil else { return false }
    if take(".") {
      guard (0..<9).count(where: { _ in take("0123456789") }) > 0 else { return false }
    }
    return (take("Zz") || (take("+-") && takeHourAndMinute())) && rest.isEmpty
  }
}
