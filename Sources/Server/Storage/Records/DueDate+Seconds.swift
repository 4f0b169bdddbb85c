import LiftboardCore

extension DueDate {
  /// A day counts as its start in UTC.
  package var unixSeconds: Int {
    switch self {
    case .day(let day): day.unixSeconds
    case .instant(let seconds): seconds
    }
  }
}

extension Int {
  /// The seconds since 1970 of an RFC 3339 instant, or of the start of a day in UTC.
  package init?(instant text: String) {
    guard let date = DueDate(text) else { return nil }
    self = date.unixSeconds
  }
}
