import LiftboardCore

/// When a card is due. A day with no time is the same day in every time zone.
package enum Due: Equatable, Sendable, CustomStringConvertible {
  case day(CalendarDay)
  case instant(LocalTime)

  package static let spellings = "2027-03-01, 2027-03-01 09:30, today, tomorrow, friday or +3"

  private static let weekdays = [
    "sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday",
  ]

  package init?(of card: Item) {
    guard let text = card.fields["due"]?.string else { return nil }
    self.init(field: text)
  }

  /// Reads one of the ``spellings``, or an RFC 3339 instant.
  package init?(typed text: String, now: LocalTime) {
    if let days = Self.days(until: text.trimmed.lowercased(), from: now) {
      self = .day(now.day.adding(days: days))
    } else if let time = LocalTime(local: text.trimmed) {
      self = .instant(time)
    } else {
      self.init(field: text.trimmed)
    }
    // A timestamp cannot be written for an instant before 1970.
    if case .instant(let time) = self, time.unixSeconds < 0 { return nil }
  }

  private init?(field text: String) {
    switch DueDate(text) {
    case .day(let day): self = .day(day)
    case .instant(let seconds): self = .instant(LocalTime(unixSeconds: seconds))
    case nil: return nil
    }
  }

  /// The value of the card's `due`.
  package var field: String {
    switch self {
    case .day(let day): day.description
    case .instant(let time): CalendarDay.timestamp(unixSeconds: time.unixSeconds)
    }
  }

  package var description: String {
    if case .instant(let time) = self { time.description } else { field }
  }

  /// The day in the local time zone.
  package var day: CalendarDay {
    switch self {
    case .day(let day): day
    case .instant(let time): time.day
    }
  }

  func hasPassed(at now: LocalTime) -> Bool {
    if case .instant(let time) = self { time < now } else { day < now.day }
  }

  private static func days(until word: String, from now: LocalTime) -> Int? {
    if let days = ["today", "tomorrow"].firstIndex(of: word) { return days }
    if word.first == "+" { return UInt16(word.dropFirst()).map(Int.init) }
    let weekday = weekdays.firstIndex { word.count >= 3 && $0.hasPrefix(word) }
    return weekday.map { ($0 - now.day.weekday + 6) % 7 + 1 }
  }
}

extension Item {
  /// A card that is done is never overdue.
  package func isOverdue(at now: LocalTime) -> Bool {
    !isDone && Due(of: self)?.hasPassed(at: now) == true
  }
}
