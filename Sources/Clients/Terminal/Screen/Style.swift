import LiftboardDisplay

/// How a cell looks. Colour never carries a meaning alone, since `NO_COLOR` takes it away.
struct Style: Equatable, Sendable {
  /// One of the terminal's 256 colours.
  var color: UInt8?
  var isBold = false
  var isDim = false
  var isReversed = false

  static let plain = Style()
  static let bold = Style(isBold: true)
  static let dim = Style(isDim: true)
  // The first 16 colours follow the user's own theme.
  static let accent = Style(color: 6)
  static let good = Style(color: 2)
  static let warning = Style(color: 3)
  static let bad = Style(color: 1)

  /// The page's hues in middle tones, which can be read on a dark background and on a light one.
  private static let peerColors: [UInt8] = [33, 168, 35, 166, 135, 38, 170, 106, 172, 105, 132, 30]

  static func named(_ color: String?) -> Style { Style(color: Palette.code(of: color)) }

  static func peer(_ color: Int) -> Style {
    Style(color: peerColors[Int(color.magnitude % UInt(peerColors.count))])
  }

  var bold: Style { Style(color: color, isBold: true, isReversed: isReversed) }
  var reversed: Style { Style(color: color, isBold: isBold, isReversed: true) }

  /// The sequence that selects this style, whatever came before.
  func sequence(inColor: Bool) -> String {
    var codes = ["0"]
    if isBold { codes.append("1") }
    if isDim { codes.append("2") }
    if isReversed { codes.append("7") }
    if inColor, let color { codes.append(color < 8 ? "3\(color)" : "38;5;\(color)") }
    return "\u{1B}[\(codes.joined(separator: ";"))m"
  }
}
