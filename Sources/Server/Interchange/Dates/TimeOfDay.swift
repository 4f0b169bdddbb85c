import LiftboardCore

/// A time as it follows a date: `16:37`, `4:37 PM`, `16:37:05.250+05:30`.
struct TimeOfDay {
  let milliseconds: Int
  /// Minutes ahead of UTC, or nil if the text names no zone.
  var offset: Int?

  /// As in `16:37`.
  var clock: String { CalendarDay.clock(atSecond: milliseconds / 1000) }
}

extension TimeOfDay {
  /// Morning and afternoon in Japanese, Chinese and Korean.
  static let halves = ["午前", "午後", "上午", "下午", "오전", "오후"]
  /// Jira writes twelve-hour times in every language.
  private static let morning = [
    "am", "a.m.", "a. m.", "午前", "上午", "오전", "vorm.", "da manhã", "fm", "ap.", "dop.", "de.", "öö",
    "π.μ.", "дп", "ص",
  ]
  private static let afternoon = [
    "pm", "p.m.", "p. m.", "午後", "下午", "오후", "nachm.", "da tarde", "em", "ip.", "odp.", "du.", "ös",
    "μ.μ.", "пп", "م",
  ]

  /// - Parameter text: in lower case.
  init?(_ text: ArraySlice<UInt8>) {
    var rest = text

    func take(_ words: String...) -> Bool { take(oneOf: words) }
    func take(oneOf words: [String]) -> Bool {
      guard case let start = rest.drop(while: \.isBlank), !start.isEmpty else { return false }
      guard let word = words.first(where: { start.starts(with: $0.utf8) }) else { return false }
      rest = start.dropFirst(word.utf8.count)
      return true
    }
    func number(digits limit: Int = 2) -> Int? {
      let digits = rest.prefix(limit).prefix(while: \.isDigit)
      rest = rest[digits.endIndex...]
      return digits.isEmpty ? nil : digits.decimalValue
    }

    guard var hour = number(), take(":"), let minute = number() else { return nil }
    let second = take(":") ? number() ?? 0 : 0
    var fraction = 0
    if take(".", ",") {
      let digits = rest.prefix(while: \.isDigit)
      fraction = (digits + "000".utf8).prefix(3).decimalValue
      rest = rest[digits.endIndex...]
    }
    if take(oneOf: Self.morning), hour == 12 { hour = 0 }
    if take(oneOf: Self.afternoon), hour < 12 { hour += 12 }
    guard hour < 24, minute < 60, second <= 60 else { return nil }
    self.init(milliseconds: ((hour * 60 + minute) * 60 + min(second, 59)) * 1000 + fraction)

    if take("z", "utc", "gmt", "(utc", "(gmt") { offset = 0 }
    if let sign = take("+") ? 1 : take("-") ? -1 : nil {
      guard let hours = number(), hours < 24 else { return nil }
      _ = take(":")
      offset = sign * (hours * 60 + (number() ?? 0))
    }
    // What is left may name a zone, but further numbers would make this a range.
    if rest.contains(where: \.isDigit), offset == nil || !take("(") { return nil }
  }
}
