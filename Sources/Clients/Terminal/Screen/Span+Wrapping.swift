import LiftboardDisplay

extension [[Span]] {
  /// Each line in as many as it needs, broken at spaces where it can be.
  func wrapped(to width: Int) -> [[Span]] {
    flatMap { line -> [[Span]] in
      guard line.columns > width else { return [line] }
      var rest = line.flatMap { span in span.text.map { (character: $0, style: span.style) } }[...]
      var lines: [[Span]] = []
      while !rest.isEmpty {
        var used = 0
        var end =
          rest.firstIndex {
            used += $0.character.columns
            return used > width
          } ?? rest.endIndex
        if end < rest.endIndex {
          end = rest[...end].dropFirst().lastIndex { $0.character == " " } ?? end
        }
        end = Swift.max(end, rest.startIndex + 1)
        lines.append(Self.spans(of: rest[..<end]))
        rest = rest[end...].drop { $0.character == " " }
      }
      return lines
    }
  }

  private static func spans(of cells: ArraySlice<(character: Character, style: Style)>) -> [Span] {
    var (spans, rest) = ([Span](), cells)
    while let style = rest.first?.style {
      let run = rest.prefix { $0.style == style }
      spans.append(Span(String(run.map(\.character)), style))
      rest = rest[run.endIndex...]
    }
    return spans
  }
}
