import LiftboardDisplay
import LiftboardQuery

/// What a terminal can show, as the environment describes it.
struct Abilities: Equatable, Sendable {
  enum Colors {
    case none
    /// The eight of ECMA-48.
    case basic
    case full
  }

  /// The marks and lines that the screen is drawn with.
  private static let plainMarks: [Character: String] = [
    "╭": "+", "╮": "+", "╰": "+", "╯": "+", "─": "-", "│": "|", "┃": "#", "┆": ":", "╌": "-",
    "•": "*", "✓": "x", "✗": "!", "■": "#", "◌": "~", "●": "*", "○": "o", "▸": ">", "◂": "<",
    "←": "<", "→": ">", "↑": "^", "↓": "v", "█": "#", "░": ".", "…": "~", "·": "-", "›": ">",
    "“": "\"", "”": "\"", "‘": "'", "’": "'", "–": "-", "—": "-",
  ]

  var colors = Colors.full
  /// Whether it has the marks and lines.
  var hasMarks = true
  /// Whether it takes UTF-8 at all.
  var hasUnicode = true

  /// ASCII of the same width, if the terminal cannot show the character.
  func standIn(for character: Character) -> String? {
    guard !hasMarks, !character.isASCII else { return nil }
    if let mark = Self.plainMarks[character] { return mark }
    guard !hasUnicode else { return nil }
    let letter = String(character).folded.prefix(1).filter(\.isASCII)
    guard character.columns == 1, !letter.isEmpty else {
      return String(repeating: "?", count: character.columns)
    }
    return character.isUppercase ? letter.uppercased() : letter
  }
}

extension Abilities {
  /// What is not said is taken to be there: containers and SSH sessions often have no locale.
  init(environment: (String) -> String?) {
    func variable(_ name: String) -> String? {
      environment(name).flatMap { $0.isEmpty ? nil : $0.lowercased() }
    }
    let locale = variable("LC_ALL") ?? variable("LC_CTYPE") ?? variable("LANG")
    let words = (variable("TERM") ?? "").split { $0 == "-" || $0 == "." }
    let family = words.first ?? ""
    let isAncient = family == "dumb" || (family.hasPrefix("vt") && Int(family.dropFirst(2)) != nil)
    let isPlain =
      words.count == 1 && ["linux", "ansi", "xterm", "screen", "tmux", "rxvt"].contains(family)
    let isBasic =
      isPlain || words.contains { ["color", "8color", "16color", "88color"].contains($0) }
    let isMono =
      isAncient || words.last == "mono" || words.last == "m" || variable("NO_COLOR") != nil

    colors = isMono ? .none : isBasic && variable("COLORTERM") == nil ? .basic : .full
    hasUnicode = !isAncient && locale.map { $0.mentions("utf-8") || $0.mentions("utf8") } ?? true
    // The console's font has few of them.
    hasMarks = hasUnicode && family != "linux"
  }
}
