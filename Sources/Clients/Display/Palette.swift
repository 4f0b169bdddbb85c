/// The colours of labels and people, by the names that Trello gives them.
package enum Palette {
  /// Middle tones, which can be read on a dark background and on a light one.
  private static let colors: KeyValuePairs<String, UInt8> = [
    "green": 28, "yellow": 136, "orange": 166, "red": 167, "purple": 134,
    "blue": 69, "sky": 31, "lime": 64, "pink": 169, "black": 244,
  ]

  package static let names = colors.map(\.key)

  /// The colour for a new label or person when there are `count` already.
  package static func name(after count: Int) -> String { names[count % names.count] }

  /// The terminal's colour number for a name.
  package static func code(of name: String?) -> UInt8? { index(of: name).map { colors[$0].value } }

  /// Where a name stands in ``names``. A shade such as `lime_dark` is its colour.
  package static func index(of name: String?) -> Int? {
    name.flatMap { names.firstIndex(of: String($0.prefix { $0 != "_" })) }
  }
}
