import LiftboardDisplay

/// One line of text being typed, with the usual keys of a shell.
struct LineEditor: Equatable {
  private var before: String
  private var after = ""
  /// What Ctrl-Y puts back: the text of the latest run of keys that delete words or lines.
  private(set) var killed: String
  private var wasKilling = false

  init(_ text: String = "", killed: String = "") {
    before = text
    self.killed = killed
  }

  var text: String { before + after }

  /// Takes pasted text, with its lines joined.
  mutating func insert(_ text: String) {
    wasKilling = false
    before += text.lines.filter { !$0.isEmpty }.joined(separator: " ")
  }

  mutating func handle(_ key: Key) {
    let earlier = exchange(&wasKilling, with: false) ? killed : ""
    switch key {
    case .character(let scalar): before.unicodeScalars.append(scalar)
    case .backspace: _ = before.popLast()
    case .delete, .control("d"): after = String(after.dropFirst())
    case .left, .control("b"): if let last = before.popLast() { after = String(last) + after }
    case .right, .control("f"): if !after.isEmpty { before.append(after.removeFirst()) }
    case .home, .control("a"): (before, after) = ("", text)
    case .end, .control("e"): (before, after) = (text, "")
    case .wordLeft, .alt("b"): after = takeBefore(Self.wordLength(in: before.reversed())) + after
    case .wordRight, .alt("f"): changeNextWord { $0 }
    case .alt("u"): changeNextWord { $0.uppercased() }
    case .alt("l"): changeNextWord { $0.lowercased() }
    case .alt("c"): changeNextWord(Self.capitalized)
    case .control("u"): kill(takeBefore(before.count) + earlier)
    case .control("k"): kill(earlier + takeAfter(after.count))
    case .control("w"):
      kill(takeBefore(Self.wordLength(in: before.reversed()) { $0 != " " }) + earlier)
    case .deleteWordBefore: kill(takeBefore(Self.wordLength(in: before.reversed())) + earlier)
    case .deleteWordAfter, .alt("d"): kill(earlier + takeAfter(Self.wordLength(in: after)))
    case .control("y"): insert(killed)
    default: break
    }
  }

  /// The part to show in `width` columns so that the cursor is in view, and the cursor's column.
  func window(width: Int) -> (text: String, cursor: Int) {
    var used = 0
    let visible = before.harmless.reversed().prefix { character in
      used += character.columns
      return used < width
    }
    let start = String(visible.reversed())
    return (start + after, start.columns)
  }

  private mutating func kill(_ text: String) {
    if !text.isEmpty { (killed, wasKilling) = (text, true) }
  }

  private mutating func takeBefore(_ count: Int) -> String {
    defer { before.removeLast(count) }
    return String(before.suffix(count))
  }

  private mutating func takeAfter(_ count: Int) -> String {
    defer { after.removeFirst(count) }
    return String(after.prefix(count))
  }

  /// Replaces the text up to the end of the next word, and moves the cursor past it.
  private mutating func changeNextWord(_ change: (String) -> String) {
    let word = takeAfter(Self.wordLength(in: after))
    before += change(word)
  }

  /// How many characters there are up to the end of the first word.
  private static func wordLength(
    in text: some Collection<Character>, isPart: (Character) -> Bool = LineEditor.isWordPart
  ) -> Int {
    let gap = text.prefix { !isPart($0) }.count
    return gap + text.dropFirst(gap).prefix(while: isPart).count
  }

  private static func isWordPart(_ character: Character) -> Bool {
    character.isLetter || character.isNumber
  }

  private static func capitalized(_ text: String) -> String {
    let start = text.prefix { !isWordPart($0) }.count + 1
    return text.prefix(start).uppercased() + text.dropFirst(start).lowercased()
  }
}
