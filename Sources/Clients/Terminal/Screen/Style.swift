import LiftboardDisplay

/// How a cell looks. Colour never carries a meaning alone, since `NO_COLOR` takes it away.
struct Style: Equatable, Sendable {
  /// One of the terminal's 256 colours.
  var color: UInt8?
  var isBold = false
  var isDim = false
  var isReversed = false
  var isItalic = false
  var isUnderlined = false
  var isStruck = false

  static let plain = Style()
  static let bold = Style(isBold: true)
  static let dim = Style(isDim: true)
  // Every colour is a middle tone, which can be read on a dark background and on a light one. A
  // theme's own cyan and yellow often cannot.
  static let accent = Style(color: 31)
  static let good = Style(color: 28)
  static let warning = Style(color: 130)
  static let bad = Style(color: 160)

  /// The page's hues.
  private static let peerColors: [UInt8] = [33, 168, 29, 166, 135, 32, 170, 64, 136, 105, 132, 30]

  static func named(_ color: String?) -> Style { Style(color: Palette.code(of: color)) }

  static func peer(_ color: Int) -> Style {
    Style(color: peerColors[Int(color.magnitude % UInt(peerColors.count))])
  }

  var bold: Style { Style(color: color, isBold: true, isReversed: isReversed) }
  var reversed: Style { Style(color: color, isBold: isBold, isReversed: true) }

  /// The sequence that selects this style, whatever came before.
  func sequence(in colors: Abilities.Colors) -> String {
    let switches = [
      (isBold, "1"), (isDim, "2"), (isItalic, "3"), (isUnderlined, "4"), (isReversed, "7"),
      (isStruck, "9"),
    ]
    var codes = ["0"] + switches.filter(\.0).map(\.1)
    if colors == .full, let color { codes.append("38;5;\(color)") }
    if colors == .basic, let basicColor { codes.append("3\(basicColor)") }
    return "\u{1B}[\(codes.joined(separator: ";"))m"
  }

  /// The colour of the same hue among the first eight, whose bits are red, green and blue. Nil for a
  /// grey, since black or white could be the background.
  private var basicColor: Int? {
    guard let color, (16..<232).contains(color) else { return nil }
    let levels = [36, 6, 1].map { (Int(color) - 16) / $0 % 6 }
    let middle = (levels.min() ?? 0) + (levels.max() ?? 0)
    let bits = levels.enumerated().reduce(0) { $0 | (2 * $1.element > middle ? 1 << $1.offset : 0) }
    return bits == 0 ? nil : bits
  }
}
