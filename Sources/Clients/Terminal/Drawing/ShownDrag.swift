import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardProtocol

/// A drag as it is drawn, this terminal's own or a peer's.
struct ShownDrag {
  /// Nil for this terminal's own.
  let name: String?
  let style: Style
  let drag: Drag

  var isForbidden: Bool { drag.proposal.operation == .forbidden }

  /// Says who has lifted an item.
  var tag: Span? { name.map { Span(" \($0.fitted(to: 12)) ", style.reversed) } }

  /// Says which lane or day of another view the drag is over.
  func aim(on board: Board) -> Span? { drag.edit.map { Span("→ \(board.place(of: $0))", style) } }

  /// Follows a sentence about the drag, and says what the lists would do.
  func effects(on board: Board) -> String {
    let deeds = drag.proposal.effects.flatMap { board.deeds(of: $0, dropper: name ?? "you") }
    return deeds.map { ": will \($0)" } ?? ""
  }

  /// Says, at the landing place, whose drag it is and what it would do.
  var badge: Span {
    let who = name.map { " " + $0.fitted(to: 12) } ?? ""
    return switch drag.proposal.operation {
    case .forbidden: Span("✗\(who) forbidden ", (name == nil ? .bad : style).reversed)
    case .copy: Span("+\(who) copy ", style.reversed)
    case .move, .cancel: Span("▸\(who) ", style.reversed)
    }
  }

  /// The item that the drop would follow, or nil for the top.
  func anchor(on board: Board) -> ItemID? {
    let block = drag.proposal.operation == .copy ? [] : drag.items
    return drag.destination.flatMap { board.landing(of: block, at: $0) }
  }
}

extension Scene {
  /// Every drag on the board, in a steady order, with this terminal's own last.
  var hands: [ShownDrag] {
    let others = live.presence.drags.filter { $0.key != live.peer }
      .sorted { $0.key.rawValue < $1.key.rawValue }
      .map { id, drag in
        let peer = live.presence.peers[id]
        return ShownDrag(name: peer?.name ?? "Someone", style: .peer(peer?.color ?? 0), drag: drag)
      }
    return others + (ownDrag.map { [ShownDrag(name: nil, style: .accent, drag: $0)] } ?? [])
  }

  /// The aim is drawn at once. The server's proposal is used only once it is for that aim.
  private var ownDrag: Drag? {
    guard let held else { return nil }
    let destination = targets?.destination
    let expected: Proposal.Operation = destination == nil ? .cancel : held.isCopy ? .copy : .move
    if let echo = live.presence.drags[live.peer], echo.destination == destination,
      [expected, .forbidden].contains(echo.proposal.operation)
    {
      return echo
    }
    let isNesting = destination.flatMap { board[$0.container] }?.kind == .card
    return Drag(
      items: held.items, outside: [], destination: destination,
      proposal: Proposal(expected, isNesting ? .insertInto : .insertAt))
  }
}
