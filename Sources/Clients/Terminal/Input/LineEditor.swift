import LiftboardDisplay

/// One line of text being typed, with the usual keys of a shell.
struct LineEditor: Equatable {
  private var before: String
  private var after = ""

  init(_ text: String = "") { before = text }

  var text: String { before + after }

  /// Takes pasted text, with its lines joined.
  mutating func insert(_ text: String) {
    before += text.lines.filter { !$0.isEmpty }.joined(separator: " ")
  }

  mutating func handle(_ key: Key) {
    switch key {
    case .character(let scalar): before.unicodeScalars.append(scalar)
    case .backspace: _ = before.popLast()
    case .delete, .control("d"): after = String(after.dropFirst())
    case .left, .control("b"): if let last = before.popLast() { after = String(last) + after }
    case .right, .control("f"): if !after.isEmpty { before.append(after.removeFirst()) }
    case .home, .control("a"): (before, after) = ("", text)
    case .end, .control("e"): (before, after) = (text, "")
    case .control("u"): before = ""
    case .control("k"): after = ""
    case .control("w"):
      while before.last == " " { before.removeLast() }
      while let last = before.last, last != " " { before.removeLast() }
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
}
