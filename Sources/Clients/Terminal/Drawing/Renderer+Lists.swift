import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

extension Renderer {
  /// With the gutter beside it. Three of the narrowest fit in 80 columns.
  private static let listWidths = 26...40

  /// Returns the columns that fitted.
  mutating func drawLists(of scene: Scene, hands: [ShownDrag], in area: Rect) -> Range<Int> {
    let columns = scene.layout.columns
    guard !columns.isEmpty else {
      let advice = scene.live.role.canEdit ? " Press n to add one." : ""
      let text = "This board has no lists yet." + advice
      let x = max((area.width - text.count) / 2, 0)
      canvas.draw([Span(text, .dim)], at: Point(x: x, y: area.y + area.height / 2))
      return 0..<0
    }
    let count = ((area.width - 1) / Self.listWidths.lowerBound).clamped(to: 1...columns.count)
    let width = min((area.width - 1) / count, Self.listWidths.upperBound)
    if let wanted = columnInUse(scene, hands: hands) {
      firstColumn = firstColumn.clamped(to: wanted - count + 1...wanted)
    }
    firstColumn = firstColumn.clamped(to: 0...columns.count - count)

    let shown = firstColumn..<firstColumn + count
    for index in shown {
      let x = 1 + (index - firstColumn) * width
      let frame = Rect(x: x, y: area.y, width: width - 1, height: area.height)
      drawList(at: index, of: scene, hands: hands, in: frame)
    }
    for hand in hands {
      guard let gutter = gutter(of: hand, in: scene), (0...count).contains(gutter - firstColumn)
      else { continue }
      drawListLanding(of: hand, x: (gutter - firstColumn) * width, in: area)
    }
    if shown.lowerBound > 0 {
      hits.add(.edge(.left), at: Rect(x: 0, y: area.y, width: 1, height: area.height))
    }
    if shown.upperBound < columns.count {
      let edge = Rect(x: count * width, y: area.y, width: area.width, height: area.height)
      hits.add(.edge(.right), at: edge)
    }
    return shown
  }

  /// The column that this terminal is aiming at, or else has its focus in.
  private func columnInUse(_ scene: Scene, hands: [ShownDrag]) -> Int? {
    guard let own = hands.last, own.name == nil else { return scene.focusSpot?.column }
    return gutter(of: own, in: scene).map { $0 > firstColumn ? $0 - 1 : $0 }
      ?? own.drag.destination.flatMap { scene.layout.spot(of: $0.container) }?.column
  }

  /// The column in front of which a hand would drop its lists.
  private func gutter(of hand: ShownDrag, in scene: Scene) -> Int? {
    guard hand.drag.destination?.container == .board else { return nil }
    return hand.anchor(on: scene.board).flatMap(scene.layout.spot).map { $0.column + 1 } ?? 0
  }

  private mutating func drawListLanding(of hand: ShownDrag, x: Int, in area: Rect) {
    for y in area.y..<area.maxY { canvas.draw([Span("┃", hand.style)], at: Point(x: x, y: y)) }
    let start = max(min(x, area.width - hand.badge.text.columns), 0)
    canvas.draw([hand.badge], at: Point(x: start, y: area.maxY))
  }

  private mutating func drawList(at index: Int, of scene: Scene, hands: [ShownDrag], in frame: Rect)
  {
    let column = scene.layout.columns[index]
    let inside = Size(width: frame.width - 4, height: frame.height - 2)
    let rowLayout = ColumnLayout(column, of: scene, hands: hands, size: inside)
    let focusRow = scene.focusSpot.flatMap { $0.column == index ? max($0.row, 0) : nil }
    let wanted = scene.held == nil ? focusRow : rowLayout.aimedBlock
    let top = rowLayout.scrolled(from: topBlocks[column.list] ?? 0, toShow: wanted)
    topBlocks[column.list] = top

    let holders = hands.filter { $0.drag.items.contains(column.list) }
    canvas.drawBox(frame, style: holders.last?.style ?? (wanted == nil ? .dim : .accent))
    hits.add(.end(of: column.list), at: frame.row(frame.y, height: frame.height))
    drawTitle(of: column.list, in: scene, tags: holders.compactMap(\.tag), on: frame)

    let (rows, hidden) = rowLayout.rows(from: top)
    for (y, row) in zip((frame.y + 1)..., rows) {
      canvas.draw(row.spans, at: Point(x: frame.x + 2, y: y), width: inside.width)
      hits.add(row.target, at: frame.row(y))
      if case .item(let id) = row.target, let visitor = scene.visitors[id]?.first {
        canvas.draw([visitor.mark], at: Point(x: frame.maxX, y: y))
      }
    }
    if hidden > 0, let last = rows.last { hits.add(last.target, at: frame.row(frame.maxY)) }

    let overflow = [top > 0 ? "↑\(top)" : nil, hidden > 0 ? "↓\(hidden)" : nil].compactMap(\.self)
    let rules = scene.board[column.list]?.rules ?? []
    let footnote = (overflow + rules).joined(separator: " · ").fitted(to: frame.width - 6)
    guard !footnote.isEmpty else { return }
    canvas.draw([Span(" \(footnote) ", .dim)], at: Point(x: frame.x + 2, y: frame.maxY))
  }

  private mutating func drawTitle(of list: ItemID, in scene: Scene, tags: [Span], on frame: Rect) {
    guard let item = scene.board[list] else { return }
    let count = scene.board.childCount(of: list)
    let isFull = item.limit.map { count >= $0 } ?? false
    let tally = Span(" \(count)\(item.limit.map { "/\($0)" } ?? "") ", isFull ? .warning : .dim)
    let visitor = scene.visitors[list]?.first.map { [$0.mark] } ?? []
    let end = tags.isEmpty ? visitor + [tally] : Array(tags.prefix(1))
    let mark = scene.live.pendingItems.contains(list) ? "◌ " : ""
    let title = (mark + item.shownTitle).fitted(to: frame.width - 6 - end.columns)
    let style = scene.focus == list && scene.held == nil ? Style.accent.reversed : .plain
    canvas.draw([Span(" \(title) ", style.bold)], at: Point(x: frame.x + 1, y: frame.y))
    canvas.draw(end, at: Point(x: frame.maxX - 1 - end.columns, y: frame.y))
    hits.add(.item(list), at: frame.row(frame.y))
  }
}

extension Rect {
  /// A strip across a list and its gutter, so that a drag between lists is never over nothing.
  fileprivate func row(_ y: Int, height: Int = 1) -> Rect {
    Rect(x: x, y: y, width: width + 1, height: height)
  }
}
