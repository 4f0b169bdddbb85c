import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Renderer {
  private typealias Hint = (key: String, meaning: String)

  /// The keys that work now, and during any drag the archive as a place to drop on.
  mutating func drawHints(of scene: Scene, hands: [ShownDrag]) {
    let (y, width) = (canvas.size.height - 1, canvas.size.width - 1)
    var end: [Span] = []
    if let archiving = hands.last(where: { $0.drag.destination?.container == .archive }) {
      end = [archiving.badge, Span("archive ", archiving.badge.style)]
    } else if scene.held != nil {
      end = [Span("[", .dim), Span("d", .accent), Span(" archive]", .dim)]
    } else if case .browsing = scene.mode, scene.detail == nil {
      end = Self.spans(for: ("?", "help")) + [Span("q", .accent), Span(" quit", .dim)]
    }
    let x = max(width - end.columns, 0)
    canvas.draw(end, at: Point(x: x, y: y))
    if scene.held != nil {
      hits.add(.archive, at: Rect(x: x - 2, y: y - 1, width: width, height: 2))
    }

    var spans: [Span] = []
    for hint in Self.hints(for: scene).map(Self.spans) where (spans + hint).columns < x {
      spans += hint
    }
    canvas.draw(spans, at: Point(x: 1, y: y))
  }

  private static func spans(for hint: Hint) -> [Span] {
    [Span(hint.key, .accent), Span(" \(hint.meaning)  ", .dim)]
  }

  private static func hints(for scene: Scene) -> [Hint] {
    if let question = scene.question {
      let no = question.draft == nil ? "no" : "throw mine away"
      return question.choices.map { (String($0.key), $0.label) } + [("Esc", no)]
    }
    switch scene.mode {
    case .dragging:
      return [
        ("←↓↑→", "aim"), ("Enter", "drop"), ("Esc", "cancel"), ("c", "copy"), ("i", "into a card"),
      ]
    case .typing(let prompt):
      return [("Enter", "done"), ("Esc", "cancel")] + hints(for: prompt.purpose, on: scene.board)
    case .choosing(let menu):
      return hints(for: menu.topic, in: scene) + [("Esc", "close")]
    case .browsing:
      let notices: [Hint] = scene.inbox.unreadCount > 0 ? [("I", "notices")] : []
      let isVoting = scene.live.role.canEdit && scene.board[.board]?.fields["voteBudget"] != nil
      let votes: [Hint] = isVoting ? [("+ -", "vote")] : []
      return scene.detail.map { hints(for: $0, in: scene) } ?? notices + votes
        + hintsForBrowsing(as: scene.live.role)
    }
  }

  private static func hintsForBrowsing(as role: Role) -> [Hint] {
    guard role.canEdit else {
      return [("←↓↑→", "look"), ("Enter", "open"), ("/", "filter"), ("a", "activity")]
    }
    return [
      ("Space", "lift"), ("Enter", "open"), ("n", "new"), ("e", "edit"), ("u", "undo"),
      ("/", "filter"), ("v", "select"), ("x", "done"), ("d", "archive"), ("#", "labels"),
      ("@", "assign"), (">", "move to"), ("t", "go to"), ("a", "activity"),
    ]
  }

  private static func hints(for detail: DetailPanel, in scene: Scene) -> [Hint] {
    guard detail.item != nil, scene.currentCard != nil else {
      return [("↓↑", "scroll"), ("Esc", "close")]
    }
    let other = if case .comments = detail.feed?.source { "activity" } else { "comments" }
    let changes = [
      ("c", "comment"), ("E", "description"), ("#", "labels"), ("@", "assign"), ("D", "due"),
      ("f", "fields"), ("e", "title"), ("x", "done"),
    ]
    return [("Esc", "close"), ("Tab", other)] + (scene.live.role.canEdit ? changes : [])
  }

  private static func hints(for purpose: TextPurpose, on board: Board) -> [Hint] {
    switch purpose {
    case .title(let id) where board[id]?.kind == .card: [("Tab", "description")]
    case .comment: [("Tab", "write it in $EDITOR")]
    case .due: [("like", "2027-03-01 09:30, friday or +3; empty for none")]
    case .filter: [("#label @person @me", "due:overdue|today|week|none")]
    default: []
    }
  }

  private static func hints(for topic: Menu.Topic, in scene: Scene) -> [Hint] {
    switch topic {
    case .roster:
      [("Enter", "on/off"), ("Tab", "colour"), ("Ctrl-R", "rename"), ("Del", "archive")]
    case .identity: [("Enter", "that is me")]
    case .places: [("Enter", "go there")]
    case .destinations: [("Enter", "move there")]
    case .customFields: [("Enter", "set"), ("Del", "remove")]
    case .rules: [("Enter", "change")]
    case .archive:
      scene.live.role.canEdit ? [("Enter", "restore"), ("Del", "delete for good")] : []
    case .inbox: [("Enter", "go to the card"), ("Tab", "mark all as read")]
    case .links: [("Enter", "copy")] + (scene.live.role == .owner ? [("Del", "replace")] : [])
    }
  }
}
