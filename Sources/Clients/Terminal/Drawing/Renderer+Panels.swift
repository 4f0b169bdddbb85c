import LiftboardCore
import LiftboardDisplay

extension Renderer {
  /// The columns that a panel has for its text.
  static func panelWidth(in area: Rect) -> Int { min(area.width - 2, 78) - 4 }

  mutating func draw(_ detail: DetailPanel, of scene: Scene, in area: Rect) {
    let text = DetailText(detail, of: scene, width: Self.panelWidth(in: area), markdown: markdown)
    lastDetailLine = max(text.lines.count - (area.height - 2), 0)
    drawPanel(
      text.title, lines: text.lines.dropFirst(min(detail.firstLine, lastDetailLine)), in: area)
  }

  mutating func draw(_ menu: Menu, of scene: Scene, in area: Rect) {
    let width = Self.panelWidth(in: area)
    let (rows, cursor) = menu.rows(in: scene)
    let whole: String? =
      switch rows.dropFirst(cursor).first?.choice {
      case .link(let role): scene.links[role]?.url
      case .notice(let id): scene.inbox[id].map { "\($0.at.asLocalTime)  \($0.text)" }
      default: nil
      }
    let footer = whole.map { [[]] + $0.paragraphs(width: width) } ?? []
    let room = max(area.height - 4 - footer.count, 1)
    let shown = rows.indices.dropFirst(max(cursor - room + 1, 0)).prefix(room)

    let (query, column) = menu.query.window(width: width - 2)
    let field = [
      Span("> ", .accent), query.isEmpty ? Span(menu.topic.placeholder, .dim) : Span(query),
    ]
    let body = shown.map { Self.line(for: rows[$0], hasCursor: $0 == cursor, width: width) }
    let lines = [field, []] + (body.isEmpty ? [[Span("Nothing here.", .dim)]] : body) + footer
    let count = rows.count > room ? " \(cursor + 1)/\(rows.count)" : ""
    let origin = drawPanel(menu.topic.title(on: scene.board) + count, lines: lines[...], in: area)
    canvas.cursor = Point(x: origin.x + 2 + column, y: origin.y)
  }

  /// Two descriptions side by side.
  mutating func drawComparison(of mine: String, with theirs: String, in area: Rect) {
    let half = (Self.panelWidth(in: area) - 3) / 2
    let (left, right) = (
      [[Span("Yours", .bold)], []] + mine.paragraphs(width: half),
      [[Span("On the board", .bold)], []] + theirs.paragraphs(width: half)
    )
    let lines = (0..<max(left.count, right.count)).map { index in
      let start = left.dropFirst(index).first ?? []
      let divider = Span("".padded(to: half - start.columns) + " │ ", .dim)
      return start + [divider] + (right.dropFirst(index).first ?? [])
    }
    drawPanel("Two descriptions", lines: lines[...], in: area)
  }

  /// Returns where the first line begins.
  @discardableResult
  private mutating func drawPanel(_ title: String, lines: ArraySlice<[Span]>, in area: Rect)
    -> Point
  {
    let (width, height) = (Self.panelWidth(in: area), min(lines.count + 2, area.height))
    // Its top stays put while its content grows and shrinks.
    let margin = min(area.height - height, area.height / 8)
    let frame = Rect(
      x: (area.width - width - 4) / 2, y: area.y + margin, width: width + 4, height: height)
    canvas.dim(area)
    canvas.drawBox(frame, style: .accent)
    hits.add(.panel, at: frame)
    canvas.draw(
      [Span(" \(title.fitted(to: width - 2)) ", .bold)], at: Point(x: frame.x + 1, y: frame.y))
    for (y, line) in zip(frame.y + 1..<frame.maxY, lines) {
      canvas.draw(line, at: Point(x: frame.x + 2, y: y), width: width)
    }
    if case let hidden = lines.count - (height - 2), hidden > 0 {
      canvas.draw([Span(" ↓\(hidden) ", .dim)], at: Point(x: frame.x + 2, y: frame.maxY))
    }
    return Point(x: frame.x + 2, y: frame.y + 1)
  }

  static func line(for row: Menu.Row, hasCursor: Bool, width: Int) -> [Span] {
    let room = width - row.mark.text.columns
    let note = row.note.fitted(to: max(room - row.title.text.columns - 2, room / 3))
    let title = row.title.text.fitted(to: room - note.columns - 1).padded(to: room - note.columns)
    let spans = [row.mark, Span(title, row.title.style), Span(note, .dim)]
    return hasCursor ? spans.map { Span($0.text, Style.accent.reversed) } : spans
  }
}

extension Menu.Topic {
  fileprivate func title(on board: Board) -> String {
    switch self {
    case .roster(.labels, let cards): "Labels of \(board.name(of: cards))"
    case .roster(.people, let cards): "Assignees of \(board.name(of: cards))"
    case .identity: "Who are you?"
    case .places: "Go to"
    case .destinations(let items): "Move \(board.name(of: items)) to"
    case .customFields(let card): "Fields of \(board.name(of: card))"
    case .rules(let list): "Rules of \(board.name(of: list))"
    case .archive: "Archive"
    case .links: "Share"
    case .inbox: "Notices"
    }
  }

  fileprivate var placeholder: String {
    switch self {
    case .roster, .identity, .customFields: "Type a name to find it or to add it"
    case .places: "Type a list, a card or its #number"
    case .destinations, .rules, .archive, .links, .inbox: "Type to search"
    }
  }
}
