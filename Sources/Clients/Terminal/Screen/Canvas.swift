import LiftboardDisplay

/// What the screen should show. Text gets here only as spans, so no cell holds a control.
struct Canvas: Equatable {
  struct Cell: Equatable {
    /// Nil in all but the first cell of a wide character.
    var character: Character? = " "
    var style = Style.plain
  }

  /// A pile of combining marks would spill over the rows around it.
  private static let mostScalars = 12

  let size: Size
  private(set) var rows: [[Cell]]
  /// Where the text cursor stands, or nil to hide it.
  var cursor: Point?

  init(_ size: Size) {
    self.size = size
    rows = Array(repeating: Array(repeating: Cell(), count: size.width), count: size.height)
  }

  /// Draws the spans, cut short with an ellipsis at `width` or at the edge.
  mutating func draw(_ spans: [Span], at origin: Point, width: Int = .max) {
    guard rows.indices.contains(origin.y), origin.x >= 0 else { return }
    var x = origin.x
    let end = x + min(width, size.width - x)
    for span in spans where x < end {
      for character in span.text.fitted(to: end - x) where character.columns > 0 {
        put(character, span.style, at: Point(x: x, y: origin.y))
        x += character.columns
      }
    }
  }

  /// Draws a rounded frame, and clears what is inside it.
  mutating func drawBox(_ rect: Rect, style: Style) {
    let inner = max(rect.width - 2, 0)
    let (rule, blank) = (String(repeating: "─", count: inner), String(repeating: " ", count: inner))
    for y in stride(from: rect.y, through: rect.maxY, by: 1) {
      let spans =
        switch y {
        case rect.y: [Span("╭\(rule)╮", style)]
        case rect.maxY: [Span("╰\(rule)╯", style)]
        default: [Span("│", style), Span(blank), Span("│", style)]
        }
      draw(spans, at: Point(x: rect.x, y: y))
    }
  }

  /// Fades whole rows, which a panel is about to lie on.
  mutating func dim(_ rect: Rect) {
    for y in rect.y...rect.maxY {
      for x in rows[y].indices { rows[y][x].style = .dim }
    }
  }

  private mutating func put(_ character: Character, _ style: Style, at point: Point) {
    let (x, y, next) = (point.x, point.y, point.x + character.columns)
    // Covering a part of a wide character blanks the rest.
    var (start, end) = (x, next)
    while rows[y][start].character == nil { start -= 1 }
    while end < size.width, rows[y][end].character == nil { end += 1 }
    for column in start..<end { rows[y][column].character = " " }
    let scalars = character.unicodeScalars
    let shown =
      scalars.count > Self.mostScalars ? String(scalars.prefix(Self.mostScalars)).first : character
    rows[y][x] = Cell(character: shown, style: style)
    for column in x + 1..<next { rows[y][column] = Cell(character: nil, style: style) }
  }
}
