/// A run of text in one style. It is harmless to print.
package struct Span: Equatable {
  package let text: String
  let style: Style

  init(_ text: String, _ style: Style = .plain) {
    self.text = text.harmless
    self.style = style
  }
}

extension [Span] {
  var columns: Int { reduce(0) { $0 + $1.text.columns } }

  /// The spans with a space between them, in as many lines as they need.
  func flowed(to width: Int) -> [[Span]] {
    var lines: [[Span]] = []
    for span in map({ Span($0.text.fitted(to: width), $0.style) }) {
      if let last = lines.last, last.columns + span.text.columns < width {
        lines[lines.count - 1] += [Span(" "), span]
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
