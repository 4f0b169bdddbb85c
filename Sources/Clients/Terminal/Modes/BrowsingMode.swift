import LiftboardClient
import LiftboardCore
import LiftboardQuery

/// The keys of the board itself, when nothing is open or lifted.
struct BrowsingMode: WorkspaceUser {
  let workspace: Workspace

  func handle(_ key: Key) {
    if let (direction, count) = workspace.stride(of: key) {
      return scene.moveFocus(direction, by: count)
    }
    switch key {
    case "?": scene.detail = DetailPanel(topic: .help)
    case .enter: if let focus = scene.focus { scene.open(focus) }
    case "t": scene.openMenu(.places)
    case "z": scene.isCompact.toggle()
    case _ where key.listIndex != nil: key.listIndex.map(scene.focus(onColumn:))
    case "a": scene.detail = DetailPanel(topic: .activity, feed: Feed(.activity(of: nil)))
    case "A": scene.openMenu(.archive)
    case "S": LinkActions(workspace: workspace).openLinks()
    case "I": InboxActions(workspace: workspace).open()
    case "M": ItemActions(workspace: workspace).chooseIdentity()
    case "y": LinkActions(workspace: workspace).copyLinkToCard()
    case "/": scene.openPrompt(for: .filter, text: scene.filter.text)
    case .escape:
      if scene.selection.isEmpty { scene.filter = Filter() } else { scene.selection = [] }
    default:
      let change = change(for: key) ?? ItemActions(workspace: workspace).change(for: key)
      if let change, scene.mayEdit() { change() }
    }
  }

  private func change(for key: Key) -> (() -> Void)? {
    let dragging = DraggingMode(workspace: workspace)
    return switch key {
    case " ": { dragging.lift(scene.subjects) }
    case "H": { dragging.nudge(.left) }
    case "J": { dragging.nudge(.down) }
    case "K": { dragging.nudge(.up) }
    case "L": { dragging.nudge(.right) }
    case "v": toggleSelection
    case "n": { scene.openPrompt(for: scene.focusedList.map { .newCard(in: $0) } ?? .newList) }
    case "o", "O": { scene.openPromptBesideFocus(isAfter: key == "o") }
    case "s": { if let card = scene.currentCard { scene.openPrompt(for: .newCard(in: card)) } }
    case "N": { scene.openPrompt(for: .newList) }
    case "T": { ItemActions(workspace: workspace).editTitle(of: .board) }
    case "d", .delete: archive
    default: nil
    }
  }

  private func toggleSelection() {
    guard let focus = scene.focus, focus != scene.focusedList else { return }
    scene.selection.formSymmetricDifference([focus])
  }

  /// A placeholder cannot be archived, so its upload is cancelled instead.
  private func archive() {
    let subjects = scene.subjects
    let placeholders = subjects.filter { scene.board[$0]?.kind == .placeholder }
    let others = subjects.filter { !placeholders.contains($0) }
    if !placeholders.isEmpty { ops.track(client.delete(placeholders), as: .other) }
    if !others.isEmpty { ops.move(others, to: Destination(in: .archive)) }
  }
}
