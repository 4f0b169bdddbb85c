import LiftboardClient
import LiftboardCore
import LiftboardQuery

extension Controller {
  typealias Change = (inout Controller) -> Void

  mutating func browse(_ key: Key) {
    if let (direction, count) = stride(of: key) { return scene.moveFocus(direction, by: count) }
    switch key {
    case "?": scene.detail = DetailPanel(topic: .help)
    case .enter: openFocus()
    case "a": scene.detail = DetailPanel(topic: .activity, feed: Feed(.activity(of: nil)))
    case "A": open(.archive)
    case "S": openLinks()
    case "M": open(.identity(assigning: []))
    case "y": copyLinkToCard()
    case "/": ask(for: .filter, text: scene.filter.text)
    case .escape:
      if scene.selection.isEmpty { scene.filter = Filter() } else { scene.selection = [] }
    default:
      guard let change = Self.changeOfBoard(for: key) ?? Self.changeOfItem(for: key), mayEdit()
      else { return }
      change(&self)
    }
  }

  /// Which way a key goes, and how far.
  func stride(of key: Key) -> (Direction, Int)? {
    let detail = max(renderer.canvas.size.height / 3, 2)
    return switch key {
    case .pageUp, .control("u"): (.up, detail)
    case .pageDown, .control("d"): (.down, detail)
    case .home, "g": (.up, Limits.boardItems)
    case .end, "G": (.down, Limits.boardItems)
    default: Direction(key).map { ($0, 1) }
    }
  }

  /// The keys that work on an open card too.
  static func changeOfItem(for key: Key) -> Change? {
    switch key {
    case "e": { if let item = $0.scene.current { $0.editTitle(of: item) } }
    case "E": { if let card = $0.scene.currentCard { $0.editDescription(of: card) } }
    case "c": { if let card = $0.scene.currentCard { $0.ask(for: .comment(on: card)) } }
    case "x": { $0.toggleDone() }
    case "#": { $0.openRoster(.labels) }
    case "@": { $0.openRoster(.people) }
    case "m": { $0.toggleMe() }
    case "D": { $0.editDue() }
    case "f": { $0.openFields() }
    case "u": { $0.undo(.undo) }
    case "U", .control("r"): { $0.undo(.redo) }
    default: nil
    }
  }

  private static func changeOfBoard(for key: Key) -> Change? {
    switch key {
    case " ": { $0.lift($0.scene.subjects) }
    case "H": { $0.nudge(.left) }
    case "J": { $0.nudge(.down) }
    case "K": { $0.nudge(.up) }
    case "L": { $0.nudge(.right) }
    case "v": { $0.toggleSelection() }
    case "n": { $0.ask(for: $0.scene.focusedList.map { .newCard(in: $0) } ?? .newList) }
    case "s": { if let card = $0.scene.currentCard { $0.ask(for: .newCard(in: card)) } }
    case "N": { $0.ask(for: .newList) }
    case "T": { $0.editTitle(of: .board) }
    case "d", .delete: { $0.archive() }
    default: nil
    }
  }

  private mutating func openRoster(_ roster: Roster) {
    if !scene.subjectCards.isEmpty { open(.roster(roster, on: scene.subjectCards)) }
  }

  private mutating func openFields() {
    if let card = scene.currentCard { return open(.customFields(of: card)) }
    if let list = scene.current, scene.board[list]?.kind == .list { open(.rules(of: list)) }
  }

  private mutating func toggleSelection() {
    guard let focus = scene.focus, focus != scene.focusedList else { return }
    scene.selection.formSymmetricDifference([focus])
  }

  /// A placeholder cannot be archived, so its upload is cancelled instead.
  private mutating func archive() {
    let subjects = scene.subjects
    let placeholders = subjects.filter { scene.board[$0]?.kind == .placeholder }
    let others = subjects.filter { !placeholders.contains($0) }
    if !placeholders.isEmpty { note(client.delete(placeholders), as: .other) }
    if !others.isEmpty { move(others, to: Destination(in: .archive)) }
  }
}
