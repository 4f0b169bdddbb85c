import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

extension Renderer {
  /// The board's title on the left. On the right, who is here and the state of the connection.
  mutating func drawHeader(of scene: Scene, shownColumns: Range<Int>) {
    let width = canvas.size.width - 2
    let unread = scene.inbox.unreadCount
    let status =
      (unread > 0 ? [Span("\(unread) unread  ", Style.accent.bold)] : [])
      + Self.meeting(in: scene) + Self.status(of: scene)
    let title = scene.board[.board]?.shownTitle ?? ""
    var left = [Span(title.fitted(to: max((width - status.columns) / 2, 1)), .bold)]
    let (before, after) = (
      shownColumns.lowerBound, scene.layout.columns.count - shownColumns.upperBound
    )
    if before > 0 { left.append(Span("  ← \(before) more", .dim)) }
    if after > 0 { left.append(Span("  \(after) more →", .dim)) }
    if !scene.filter.isEmpty { left.append(Span("  /" + scene.filter.text, .warning)) }

    let right =
      Self.peers(of: scene.live, width: width - left.columns - status.columns - 2) + status
    canvas.draw(left, at: Point(x: 1, y: 0), width: width - right.columns - 1)
    canvas.draw(right, at: Point(x: max(1 + width - right.columns, 0), y: 0))
  }

  /// The shared timer, and the votes that this terminal's person has left.
  private static func meeting(in scene: Scene) -> [Span] {
    let timer = scene.timer.map {
      Span("\($0.text)  ", $0.secondsLeft == 0 ? Style.bad.bold : .bold)
    }
    let votes = scene.votesLeft.map { Span("\($0.counting("vote")) left  ", .accent) }
    return [timer, votes].compactMap(\.self)
  }

  private static func status(of scene: Scene) -> [Span] {
    let live = scene.live
    let connection =
      switch scene.connection {
      case .live: Span("● live", .good)
      case .resuming: Span("○ connecting", .dim)
      case .offline: Span("○ offline", Style.bad.bold)
      }
    let pending = live.pendingOps.count
    return (live.role.canEdit ? [] : [Span("view only  ", .dim)])
      + (pending > 0 ? [Span("◌ \(pending) pending  ", .warning)] : []) + [connection]
  }

  /// As many names as fit, and a count of the rest.
  private static func peers(of live: LiveBoard, width: Int) -> [Span] {
    let peers = live.presence.peers.filter { $0.key != live.peer }.values
      .sorted { ($0.name, $0.color) < ($1.name, $1.color) }
    // Among accounts, a guest's name is only what they say it is.
    let marksGuests = live.presence.peers.values.contains { $0.account != nil }
    var spans: [Span] = []
    // In a crowd, the server names only some.
    let total = max(peers.count, (live.presence.crowd?.peers ?? 0) - 1)
    for (index, peer) in peers.enumerated() {
      let mark = marksGuests && peer.account == nil ? " (guest)" : ""
      let name = Span(peer.name.fitted(to: 12) + mark + "  ", .peer(peer.color))
      let rest = Span("+\(total - index)  ", .dim)
      let needed = index == total - 1 ? [name] : [name, rest]
      guard (spans + needed).columns <= width else {
        return (spans + [rest]).columns <= width ? spans + [rest] : spans
      }
      spans.append(name)
    }
    return total > peers.count ? spans + [Span("+\(total - peers.count)  ", .dim)] : spans
  }
}
