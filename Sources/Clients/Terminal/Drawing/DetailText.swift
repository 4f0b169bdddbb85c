import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// The title and the lines of a detail panel.
struct DetailText {
  private static let keys: KeyValuePairs = [
    "←↓↑→ hjkl": "move the focus; up from the first card is the list",
    "g G PgUp PgDn": "first card, last card, a page; Ctrl-U Ctrl-D half a page",
    "1-9  t  z": "go to that list, to any list or card; compact cards",
    "Space": "lift, then aim with the arrows. The mouse drags too",
    "  Enter  Esc": "drop, cancel",
    "  c  i  d": "copy, aim into a card, aim at the archive",
    "HJKL  >": "move at once, move to a list",
    "v": "select several; Esc clears",
    "n  o  O  s  N": "new card last, below, above; subcard; list",
    "Enter  y": "open the card, copy a link to it",
    "e  E  T": "edit its title, its description, the board's title",
    "#  @  m  M": "labels, assignees, assign me, say who I am",
    "D  f  c": "due date, custom fields or a list's rules, comment",
    "x  d  +  -": "mark as done, archive, vote, take a vote back",
    "u  U": "undo, redo",
    "/": "filter by words, #label, @person, due:week; Esc clears",
    "a  A  S  I": "activity, the archive, share, my notices",
    "paste": "text becomes a card, and a file's path an upload",
    "q  Ctrl-Z": "quit, suspend",
  ]

  let title: String
  let lines: [[Span]]

  init(_ detail: DetailPanel, of scene: Scene, width: Int, markdown: MarkdownCache) {
    let feed = detail.feed.map { Self.lines(of: $0, width: width, markdown: markdown) } ?? []
    switch detail.topic {
    case .help:
      title = "Keys"
      lines = Self.keys.map { [Span($0.padded(to: 15), .accent), Span($1)] }
    case .activity:
      (title, lines) = ("Activity", feed)
    case .item(let id):
      let path = scene.board.path(to: id)
      title = path.isEmpty ? scene.board.title : path
      let heading = if case .comments = detail.feed?.source { "Comments" } else { "Activity" }
      let parts =
        Self.parts(of: id, in: scene, width: width, markdown: markdown) + [
          [[Span(heading, Style.accent.bold)]] + feed
        ]
      lines = Array(parts.filter { !$0.isEmpty }.joined(separator: [[]]))
    }
  }

  private static func parts(of id: ItemID, in scene: Scene, width: Int, markdown: MarkdownCache)
    -> [[[Span]]]
  {
    let board = scene.board
    guard let item = board[id] else { return [[[Span("It is not on the board any more.", .dim)]]] }
    let facts = board.facts(of: item, at: scene.now)
    let margin = min(facts.map(\.name.columns).max() ?? 0, width / 3) + 2
    let factLines = facts.flatMap { name, value in
      value.wrapped(to: width - margin).enumerated().map {
        [
          Span(($0.offset == 0 ? name.fitted(to: margin - 2) : "").padded(to: margin), .dim),
          Span($0.element),
        ]
      }
    }
    let subcards = (item.kind == .card ? board.children(of: id) : []).compactMap { board[$0] }
      .map { [$0.isDone ? Span("✓ ", .good) : Span("• ", .dim), Span($0.shownTitle)] }
    let title = item.shownTitle.wrapped(to: width).map { [Span($0, .bold)] }
    let visitors = (scene.visitors[id] ?? []).filter { $0.activity != .pointing }.map(\.tag)
    return [
      title + visitors.flowed(to: width, maxLines: 1), factLines,
      markdown.lines(of: item.markdown, width: width), subcards,
    ]
  }

  private static func lines(of feed: Feed, width: Int, markdown: MarkdownCache) -> [[Span]] {
    switch feed.answer {
    case nil:
      return [[Span("Loading…", .dim)]]
    case .failure(let error):
      return error.description.paragraphs(width: width, style: .warning)
    case .success(let (entries, hasMore)):
      let lines = entries.flatMap { entry -> [[Span]] in
        let time = Span(entry.at.asLocalTime + "  ", .dim)
        if case .comments = feed.source {
          return [[time, Span(entry.author, .bold), Span(entry.isEdited ? " (edited)" : "", .dim)]]
            + markdown.lines(of: entry.text, width: width - 2).map { [Span("  ")] + $0 }
        }
        return "\(entry.author) \(entry.text)".wrapped(to: width - time.text.columns).enumerated()
          .map {
            [$0.offset == 0 ? time : Span("".padded(to: time.text.columns)), Span($0.element)]
          }
      }
      let end = entries.isEmpty ? "None yet." : hasMore ? "Scroll on for older ones." : nil
      return lines + (end.map { [[Span($0, .dim)]] } ?? [])
    }
  }
}
