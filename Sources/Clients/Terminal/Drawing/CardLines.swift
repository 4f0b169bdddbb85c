import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// The lines of one card or placeholder in its list.
struct CardLines {
  private static let titleLines = 3
  private static let badgeLines = 3

  let id: ItemID
  let scene: Scene
  /// The hands that have lifted it.
  let holders: [ShownDrag]

  func lines(width: Int) -> [[Span]] {
    guard let item = scene.board[id] else { return [] }
    let (textWidth, style) = (width - 2, style(of: item))
    let tags = holders.compactMap(\.tag)
    let aims = holders.compactMap { $0.aim(on: scene.board) }.map { [Span("  "), $0] }
    if scene.isCompact { return [compactLine(of: item, tags: tags, width: width)] + aims }
    var lines = item.shownTitle.wrapped(to: textWidth, maxLines: Self.titleLines).enumerated()
      .map { [$0.offset == 0 ? bullet(of: item) : Span("  ", style), Span($0.element, style)] }
    lines += details(of: item, width: textWidth).map { [Span("  ")] + $0 }

    if !tags.isEmpty, (lines.last ?? []).columns + tags.columns >= width { lines.append([]) }
    return lines.enumerated().map { index, line in
      let end = index == lines.count - 1 ? tags : []
      let filler = "".padded(to: width - line.columns - end.columns)
      return line + [Span(filler, line.last?.style == style ? style : .plain)] + end
    } + aims
  }

  private func compactLine(of item: Item, tags: [Span], width: Int) -> [Span] {
    let style = style(of: item)
    let number = Span(item.shownNumber.map { " \($0)" } ?? "", hasFocus ? style : .dim)
    let end = tags.isEmpty ? [number] : Array(tags.prefix(1))
    let room = width - 2 - end.columns
    return [bullet(of: item), Span(item.shownTitle.fitted(to: room).padded(to: room), style)] + end
  }

  private var hasFocus: Bool { scene.focus == id && scene.held == nil }
  private var isPending: Bool { scene.live.pendingItems.contains(id) }

  private func style(of item: Item) -> Style {
    if hasFocus { return Style.accent.reversed }
    if let holder = holders.last { return holder.name == nil ? .dim : holder.style }
    if scene.selection.contains(id) { return Style.accent.bold }
    return item.isDone || isPending || item.kind == .placeholder ? .dim : .plain
  }

  private func bullet(of item: Item) -> Span {
    let (mark, markStyle): (String, Style) =
      if !holders.isEmpty {
        ("┆", style(of: item))
      } else if scene.selection.contains(id) {
        ("■", .accent)
      } else if isPending {
        ("◌", .warning)
      } else if item.kind == .placeholder {
        ("↑", .warning)
      } else {
        item.isDone ? ("✓", .good) : ("•", .dim)
      }
    return Span(mark + " ", hasFocus ? style(of: item) : markStyle)
  }

  private func details(of item: Item, width: Int) -> [[Span]] {
    guard item.kind == .placeholder else {
      let badges = scene.board.badges(of: id, at: scene.now).map { Span($0) }
      return badges.flowed(to: width, maxLines: Self.badgeLines)
    }
    let received = scene.live.presence.progress[id] ?? 0
    return [[Span(progressBar(received, of: max(item.size ?? 0, 1), width: width), .warning)]]
  }
}
