import LiftboardDisplay

/// A run of text in one style. It is harmless to print.
struct Span: Equatable {
  let text: String
  let style: Style

  init(_ text: String, _ style: Style = .plain) {
    self.text = text.harmless
    self.style = style
  }
}

extension Span {
  init(_ badge: Badge) {
    switch badge.tone {
    case .color(let name): self.init(badge.text, .named(name))
    case .alert: self.init(badge.text, .bad)
    case .quiet: self.init(badge.text, .dim)
    }
  }
}

extension [Span] {
  var columns: Int { reduce(0) { $0 + $1.text.columns } }

  /// As ``flowed(to:)``, but what does not fit in `maxLines` is counted, as in `+3`.
  func flowed(to width: Int, maxLines: Int) -> [[Span]] {

    var shown = count
    while true {
      let rest = shown < count ? [Span("+\(count - shown)", .dim)] : []
      let lines = (Array(prefix(shown)) + rest).flowed(to: width)
      if lines.count <= maxLines || shown == 0 { return lines }
      shown = Swift.min(shown - 1, lines.prefix(maxLines).reduce(0) { $0 + ($1.count + 1) / 2 })
    }
  }

  /// The spans in as many lines as they need. Those that no colour tells apart get a dot between.
  func flowed(to width: Int) -> [[Span]] {
    var lines: [[Span]] = []
    for span in map({ Span($0.text.fitted(to: width), $0.style) }) {
      let gap = Span(lines.last?.last?.style == .dim && span.style == .dim ? " · " : " ", .dim)
      if let last = lines.last, (last + [gap, span]).columns <= width {
        lines[lines.count - 1] += [gap, span]
      } else {
        lines.append([span])
      }
    }
    return lines
  }
}

extension String {
  /// The text's lines, each wrapped.
  func paragraphs(width: Int, style: Style = .plain) -> [[Span]] {
    shownLines.flatMap { $0.wrapped(to: width) }.map { [Span($0, style)] }
  }
}
