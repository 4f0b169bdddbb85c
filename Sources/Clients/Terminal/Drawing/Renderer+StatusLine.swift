import LiftboardCore
import LiftboardDisplay

extension Renderer {
  /// One line for whatever matters most now.
  mutating func drawStatusLine(of scene: Scene, hands: [ShownDrag]) {
    let origin = Point(x: 1, y: canvas.size.height - 2)
    guard case .typing(let prompt) = scene.mode, scene.notice == nil else {
      let message = scene.notice ?? scene.question?.text ?? Self.news(of: scene, hands: hands)
      return canvas.draw(message.map { [$0] } ?? [], at: origin)
    }
    let label = prompt.purpose.label(on: scene.board).fitted(to: canvas.size.width / 2) + ": "
    let x = origin.x + label.columns
    let (text, cursor) = prompt.editor.window(width: canvas.size.width - x - 1)
    canvas.draw([Span(label, Style.accent.bold), Span(text)], at: origin)
    canvas.cursor = Point(x: x + cursor, y: origin.y)
  }

  private static func news(of scene: Scene, hands: [ShownDrag]) -> Span? {
    if case .offline(let cause) = scene.live.status, scene.connection == .offline, scene.held == nil
    {
      let progress = scene.downloadedBytes.map { "Receiving the board: \($0.asByteCount) so far." }
      return Span("Reconnecting. \(progress ?? cause)", .warning)
    }
    guard let hand = hands.last else {
      guard scene.selection.isEmpty else {
        return Span("\(scene.selection.count) selected", .accent)
      }
      return scene.currentCard.flatMap { scene.board[$0]?.shownNumber }.map { Span($0, .dim) }
    }
    let board = scene.board
    let effects = hand.effects(on: board)
    if let name = hand.name {
      return Span(board.sentence(for: hand.drag, of: name) + effects, hand.style)
    }
    let proposal = hand.drag.proposal
    guard proposal.refusals.isEmpty else {
      return Span(proposal.refusals.summary, hand.isForbidden ? .bad : .warning)
    }
    let held = board.name(of: hand.drag.items)
    guard let container = hand.drag.destination?.container else { return Span("Holding \(held)") }
    let verb = proposal.operation == .copy ? "Copy" : "Move"
    let preposition = proposal.intent == .insertInto ? "into" : container == .board ? "along" : "to"
    return Span("\(verb) \(held) \(preposition) \(board.name(of: container))\(effects)")
  }
}
