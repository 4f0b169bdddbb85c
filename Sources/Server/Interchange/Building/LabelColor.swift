/// One of Trello's colours, such as `lime_dark`. A board has its hues, without the shades.
struct LabelColor {
  /// Neighbours here look unlike each other.
  private static let hues = [
    "green", "blue", "orange", "purple", "red", "sky", "yellow", "pink", "lime", "black",
  ]

  let hue: String
  private let shade: String?

  init?(_ name: String) {
    let parts = name.split(separator: "_", maxSplits: 1).map { String($0).keyword }
    guard let hue = parts.first, Self.hues.contains(hue) else { return nil }
    self.hue = hue
    shade = parts.dropFirst().first
    guard [nil, "dark", "light"].contains(shade) else { return nil }
  }

  /// A colour for the label that has this many before it.
  init(turn: Int) { (hue, shade) = (Self.hues[turn % Self.hues.count], nil) }

  /// The hue nearest to `ff7a66` or `#ff7a66`.
  init?(hex text: String) {
    let digits = text.drop { $0 == "#" }
    guard digits.utf8.count == 6, let value = UInt32(digits, radix: 16) else { return nil }
    let (red, green, blue) = (Int(value >> 16), Int(value >> 8 & 0xFF), Int(value & 0xFF))
    let (most, range) = (max(red, green, blue), max(red, green, blue) - min(red, green, blue))
    guard range >= 24 else {
      self.init("black")
      return
    }
    let degrees =
      most == red
      ? 360 + 60 * (green - blue) / range
      : most == green ? 120 + 60 * (blue - red) / range : 240 + 60 * (red - green) / range
    let ends = [
      (15, "red"), (42, "orange"), (65, "yellow"), (95, "lime"), (165, "green"), (198, "sky"),
      (250, "blue"), (295, "purple"), (345, "pink"),
    ]
    self.init(ends.first { degrees % 360 < $0.0 }?.1 ?? "red")
  }

  /// The hue that a name such as `berry-red` or `darkgreen` has in it, or that it suggests.
  init?(resembling name: String) {
    let likenesses = [
      ("crimson", "red"), ("rust", "red"), ("gold", "yellow"), ("sand", "yellow"),
      ("peach", "orange"), ("leafs", "orange"), ("brown", "orange"), ("moss", "green"),
      ("grass", "green"), ("salad", "lime"), ("navy", "blue"), ("ocean", "blue"), ("coast", "blue"),
      ("turquoise", "sky"), ("lilac", "purple"), ("plum", "purple"), ("lavender", "purple"),
      ("indigo", "purple"), ("magenta", "pink"), ("rose", "pink"),
    ]
    guard case let keyword = name.keyword, !keyword.isEmpty else { return nil }
    self.init(
      (Self.hues.map { ($0, $0) } + likenesses).first { keyword.contains($0.0) }?.1 ?? "black")
  }

  /// What to call a label that has only this colour, as in “Dark lime”.
  var title: String {
    let words = shade.map { "\($0) \(hue)" } ?? hue
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
