import LiftboardCore

/// What Obsidian's Kanban plugin adds to Markdown.
struct ObsidianKanban {
  /// A card's line, without the marks that stand for fields.
  struct Card {
    private(set) var title: [UInt8] = []
    /// What follows the first `<br>`, as lines.
    private(set) var text: [UInt8] = []
    private(set) var tags: [String] = []
    private var day = ""
    private var time = ""

    var date: String { day.isEmpty || time.isEmpty ? day : "\(day) \(time)" }

    init(_ line: ArraySlice<UInt8>, on board: ObsidianKanban) {
      var (kept, rest) = ([UInt8](), line)
      while let byte = rest.first {
        let beginsWord = kept.last?.isWhitespace ?? true
        if let value = Self.take(after: board.timeTrigger, from: &rest) {
          time = value
        } else if let value = Self.take(after: board.dateTrigger, from: &rest) {
          day = value
        } else if rest.starts(with: "📅 ".utf8),
          case let value = String(utf8: rest.dropFirst(5).prefix(10)), DueDate.isValid(value)
        {
          (day, rest) = (value, rest.dropFirst(15))
        } else if rest.starts(with: "<br>".utf8) {
          kept.append(.lineFeed)
          rest = rest.dropFirst(4)
        } else if beginsWord, byte.isAny(of: "#^"),
          case let word = rest.dropFirst().prefix(while: Self.isInTag),
          byte == UInt8(ascii: "#")
            ? !word.allSatisfy(\.isDigit) : word.count > 5 && word.endIndex == rest.endIndex
        {
          // A word after `^` is the id by which notes link to the card.
          if byte == UInt8(ascii: "#"), tags.count <= Limits.setMembers {
            tags.append(String(utf8: word))
          }
          rest = rest[word.endIndex...]
        } else {
          if byte != .space || kept.last != .space { kept.append(byte) }
          rest.removeFirst()
        }
      }
      title = Array(kept.prefix { $0 != .lineFeed })
      text = Array(kept.dropFirst(title.count).drop(while: \.isWhitespace))
      while title.last == .space { title.removeLast() }
      if !text.isEmpty { text.append(.lineFeed) }
    }

    private static func isInTag(_ byte: UInt8) -> Bool {
      byte >= 0x80 || byte.isLetter || byte.isDigit || byte.isAny(of: "_-/")
    }

    /// The value in `@{…}`, or in a link to a daily note: `@[[…]]` or `@[…](path)`.
    private static func take(after trigger: String, from line: inout ArraySlice<UInt8>) -> String? {
      guard line.starts(with: trigger.utf8) else { return nil }
      var rest = line.dropFirst(trigger.utf8.count)
      var value = take("{", "}", from: &rest) ?? take("[[", "]]", from: &rest)
      if value == nil, let text = take("[", "]", from: &rest), WrittenDate(text) != nil,
        take("(", ")", from: &rest) != nil
      {
        value = text
      }
      if value != nil { line = rest }
      return value
    }

    private static func take(_ opener: String, _ closer: String, from rest: inout ArraySlice<UInt8>)
      -> String?
    {
      guard rest.starts(with: opener.utf8) else { return nil }
      let inside = rest.dropFirst(opener.utf8.count).prefix(64).prefix { $0 != closer.utf8.first }
      guard rest[inside.endIndex...].starts(with: closer.utf8) else { return nil }
      rest = rest[inside.endIndex...].dropFirst(closer.utf8.count)
      return String(utf8: inside)
    }
  }

  /// The file up to the plugin's settings.
  let text: [UInt8]
  /// Nil unless the settings have a format for dates.
  let dateOrder: DateOrder?
  private let dateTrigger: String
  private let timeTrigger: String

  /// Nil unless the front matter names the plugin.
  init?(_ text: [UInt8]) {
    var lines = Lines(text)
    guard lines.next()?.starts(with: "---".utf8) == true,
      lines.prefix(while: { !$0.starts(with: "---".utf8) }).contains(where: {
        $0.starts(with: "kanban-plugin:".utf8)
      })
    else { return nil }
    let end =
      lines.first { $0.starts(with: "%% kanban:settings".utf8) }?.startIndex ?? text.endIndex
    self.text = Array(text[..<end])
    let line = Lines(Array(text[end...])).first { $0.first == UInt8(ascii: "{") }
    let settings = line.flatMap { try? JSONView(checking: Array($0)).record }
    func setting(_ name: String) -> String? {
      settings?[name].string?.nonBlank?.clipped(toBytes: 16)
    }
    (dateTrigger, timeTrigger) = (setting("date-trigger") ?? "@", setting("time-trigger") ?? "@@")
    dateOrder = setting("date-format")?.first { "DMY".contains($0) }.map {
      $0 == "D" ? .dayFirst : $0 == "M" ? .monthFirst : .yearFirst
    }
  }

  /// Reads `Doing (3)`, where the number is a limit.
  static func lane(_ heading: ArraySlice<UInt8>) -> (title: String, limit: Int?) {
    guard heading.last == UInt8(ascii: ")"), let opening = heading.lastIndex(of: UInt8(ascii: "(")),
      let limit = UInt16(String(utf8: heading[opening...].dropFirst().dropLast()))
    else { return (InlineMarkdown.unescaping(heading), nil) }
    return (InlineMarkdown.unescaping(heading[..<opening]), limit > 0 ? Int(limit) : nil)
  }
}
