/// One of Trello's colours, such as `lime_dark`. A board has its hues, without the shades.
struct LabelColor {
  private static let hues: Set = [
    "green", "yellow", "orange", "red", "purple", "blue", "sky", "lime", "pink", "black",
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

  /// What to call a label that has only this colour, as in “Dark lime”.
  var title: String {
    let words = shade.map { "\($0) \(hue)" } ?? hue
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
