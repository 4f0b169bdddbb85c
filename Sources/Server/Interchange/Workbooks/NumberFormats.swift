import LiftboardCore

/// What a workbook's styles say that a number is. A date is a count of days, and only its style
/// shows that.
struct NumberFormats {
  private enum Kind { case number, percent, date, time }

  var countsFrom1904 = false
  private var custom: [String: Kind] = [:]
  private var styles: [Kind] = []
  private var isInCellStyles = false

  mutating func take(_ event: XMLReader.Event) {
    switch event {
    case .start("numFmt", let attributes):
      custom[attributes["numFmtId"] ?? ""] = Self.kind(ofCode: attributes["formatCode"] ?? "")
    case .start("cellXfs", _): isInCellStyles = true
    case .end("cellXfs"): isInCellStyles = false
    case .start("xf", let attributes) where isInCellStyles:
      let id = attributes["numFmtId"] ?? ""
      styles.append(custom[id] ?? Self.kind(ofBuiltIn: Int(id) ?? 0))
    default: break
    }
  }

  /// A number as a person would write it, with dates in the one order that cannot be misread.
  func text(of value: String, style: Int) -> String {
    guard let number = Double(value), abs(number) < 1e15 else { return value }
    let seconds = abs(number) < 3e6 ? Int((number * 86_400).rounded()) : -1
    switch styles.indices.contains(style) ? styles[style] : .number {
    case .date where number >= 1 && seconds > 0:
      let unixSeconds = seconds - (countsFrom1904 ? 24_107 : 25_569) * 86_400
      let epoch = CalendarDay(unixSeconds: 0)
      let day = epoch.adding(days: (unixSeconds - seconds % 86_400) / 86_400)
      let clock = seconds % 86_400 == 0 ? "" : " " + CalendarDay.clock(atSecond: seconds % 86_400)
      return day.description + clock
    case .date where seconds >= 0, .time where seconds >= 0:
      return CalendarDay.clock(atSecond: seconds)
    case .percent: return Self.shortest(number * 100) + "%"
    default: return Self.shortest(number)
    }
  }

  /// Without the noise of binary fractions, which Excel does not show either.
  private static func shortest(_ number: Double) -> String {
    let rounded = (1e-4..<1e6).contains(abs(number)) ? (number * 1e9).rounded() / 1e9 : number
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }

  /// ECMA-376, part 1, §18.8.30.
  private static func kind(ofBuiltIn id: Int) -> Kind {
    switch id {
    case 9, 10: .percent
    case 14...17, 22, 27...31, 34...36, 50...58: .date
    case 18...21, 32, 33, 45...47: .time
    default: .number
    }
  }

  private static func kind(ofCode code: String) -> Kind {
    // Text in quotes, in brackets or after a backslash is not part of the pattern.
    var (pattern, rest) = (Set<UInt8>(), Array(code.lowercased().utf8)[...])
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "\"": rest = rest.drop { $0 != .quote }.dropFirst()
      case "[": rest = rest.drop { $0 != UInt8(ascii: "]") }
      case "\\", "_", "*": rest = rest.dropFirst()
      default: pattern.insert(byte)
      }
    }
    if !pattern.isDisjoint(with: "dy".utf8) { return .date }
    if !pattern.isDisjoint(with: "hs".utf8) { return .time }
    return pattern.contains(UInt8(ascii: "%")) ? .percent : .number
  }
}
