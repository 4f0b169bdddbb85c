/// A Markdown file's lines, classified in context: a line in a code block is text, for instance.
struct MarkdownDocument: Sequence {
  private let text: [UInt8]
  /// Whether the first heading outranks all the others, and so is the board's title.
  private(set) var hasTitle = false
  /// The level of the headings that are lists. Any deeper ones are cards.
  private(set) var listLevel = Int.max

  let kanban: ObsidianKanban?

  /// Nil if the text has no bullet and no heading but one, unless that is a title and all there is.
  init?(_ text: [UInt8]) {
    kanban = ObsidianKanban(text)
    self.text = kanban?.text ?? text
    var (firstLevel, bullets, headings, hasText) = (Int.max, 0, 0, false)
    for line in self {
      if line.kind == .bullet { bullets += 1 }
      if line.kind == .text { hasText = true }
      guard let level = line.headingLevel else { continue }
      if headings == 0, bullets == 0 {
        firstLevel = level
      } else {
        listLevel = Swift.min(listLevel, level)
      }
      headings += 1
    }
    guard bullets > 0 || headings > 1 || (firstLevel == 1 && !hasText) || kanban != nil else {
      return nil
    }
    hasTitle = firstLevel < listLevel && (headings > 1 || firstLevel == 1)
    if !hasTitle { listLevel = Swift.min(listLevel, firstLevel) }
  }

  var hasLists: Bool { listLevel != .max }

  func makeIterator() -> Iterator { Iterator(Lines(text)) }

  struct Iterator: IteratorProtocol {
    private var lines: Lines
    private var upcoming: MarkdownLine?
    /// The line that opened the block of code that is being read.
    private var fence: MarkdownLine?
    private var followsText = false

    init(_ lines: Lines) {
      self.lines = Self.skippingFrontMatter(lines)
      upcoming = self.lines.next().map(MarkdownLine.init)
    }

    mutating func next() -> MarkdownLine? {
      guard var line = advance() else { return nil }
      // A block of code in a bullet ends with the bullet.
      if line.kind != .blank, line.indent < fence?.indent ?? 0 { fence = nil }
      if let fence {
        if line.kind == .fence, line.content.first == fence.content.first { self.fence = nil }
        if line.kind != .blank { line.kind = .text }
      } else if line.kind == .fence {
        (fence, line.kind) = (line, .text)
      } else if line.kind == .text, line.indent == 0, !followsText, let level = underlineLevel {
        line.kind = .heading(level: level)
        _ = advance()
      }
      followsText = line.kind == .text || line.kind == .bullet
      return line
    }

    private var underlineLevel: Int? {
      switch upcoming?.kind {
      case .rule(UInt8(ascii: "="))?: 1
      case .rule(UInt8(ascii: "-"))?: 2
      default: nil
      }
    }

    private mutating func advance() -> MarkdownLine? {
      defer { upcoming = lines.next().map(MarkdownLine.init) }
      return upcoming
    }

    private static func skippingFrontMatter(_ lines: Lines) -> Lines {
      var rest = lines
      func isFence(_ line: ArraySlice<UInt8>) -> Bool {
        line.starts(with: "---".utf8) && line.dropFirst(3).allSatisfy(\.isBlank)
      }
      guard let first = rest.next(), isFence(first) else { return lines }
      while let line = rest.next(), MarkdownLine(line).headingLevel == nil {
        if isFence(line) { return rest }
      }
      return lines
    }
  }
}
