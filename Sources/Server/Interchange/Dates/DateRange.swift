/// A due date as a cell has it: one date, or a range such as `March 8, 2027 → March 19, 2027`.
struct DateRange {
  /// Those that could also be inside a date need their spaces.
  private static let separators = [
    "→", "->", "–", "—", "~", "〜", "～", " - ", " to ", " until ", " bis ", " au ", " al ", " a ",
    " até ", " tot ", " по ",
  ]
  private static let starts = Array(Set(separators.compactMap(\.utf8.first)))

  /// The start as it was written, if it is a range.
  private(set) var start: String?
  let end: WrittenDate

  init?(_ text: String) {
    guard text.utf8.count <= 200, text.utf8.contains(where: \.isDigit) else { return nil }
    // A separator, or the time's own zone, is the only thing with a space or a sign in it.
    let mayBeRange = text.utf8.count > 12 && text.utf8.contains { $0 == .space || $0 >= 0x7E }
    let halves = mayBeRange ? Self.halves(of: text) : nil
    if let (first, second) = halves, first.utf8.contains(where: \.isDigit),
      let last = WrittenDate(second) ?? Self.date(second, inMonthOf: first)
    {
      (start, end) = (first, last)
    } else if let (first, second) = halves, let day = WrittenDate(first), day.time != nil,
      TimeOfDay(Array(second.lowercased().utf8)[...]) != nil,
      second.utf8.count > 5 || day.localTime != nil
    {
      // As in “March 8, 2027 9:00 → 11:00”, which is all on one day.
      end = day
    } else if let date = WrittenDate(text) {
      end = date
    } else if let (first, second) = Self.tightHalves(of: text), WrittenDate(first) != nil,
      let last = WrittenDate(second)
    {
      (start, end) = (first, last)
    } else {
      return nil
    }
  }

  /// As in “March 8 - 19, 2027”.
  private static func date(_ text: String, inMonthOf start: String) -> WrittenDate? {
    guard case let month = start.prefix(while: \.isLetter), !month.isEmpty else { return nil }
    return WrittenDate("\(month) \(text)")
  }

  /// Six numbers with one sign in their middle, as in `2027-03-01/2027-03-07`.
  private static func tightHalves(of text: String) -> (String, String)? {
    guard text.utf8.count > 12,
      case let numerals = text.utf8.split(whereSeparator: { !$0.isDigit }),
      numerals.count == 6,
      case let sign = text.utf8[numerals[2].endIndex..<numerals[3].startIndex], sign.count == 1,
      sign.first?.isAny(of: "-/") == true
    else { return nil }
    return (
      String(Substring(text.utf8[..<sign.startIndex])),
      String(Substring(text.utf8[sign.endIndex...]))
    )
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
