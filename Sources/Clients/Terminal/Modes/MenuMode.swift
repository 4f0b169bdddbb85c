import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

/// The keys of an open menu: labels, people, places, fields, rules, the archive, links or notices.
struct MenuMode: WorkspaceUser {
  let workspace: Workspace
  let menu: Menu

  private var actions: ItemActions { ItemActions(workspace: workspace) }

  func paste(_ text: String) {
    var menu = menu
    menu.edit { $0.insert(text) }
    scene.mode = .choosing(menu)
  }

  func handle(_ key: Key) {
    var menu = menu
    let choice = menu.choice(in: scene)
    switch key {
    case .escape:
      scene.mode = .browsing
      return
    case .up, .control("p"): menu.moveCursor(by: -1, in: scene)
    case .down, .control("n"): menu.moveCursor(by: 1, in: scene)
    case .pageUp, .pageDown: menu.moveCursor(by: key == .pageUp ? -10 : 10, in: scene)
    case .enter: if let choice { return take(choice) }
    case .tab where menu.topic.isInbox: InboxActions(workspace: workspace).markAllRead()
    case .delete, .control("d"): if let choice, scene.mayEdit() { remove(choice) }
    case .tab: if case .roster = menu.topic, case .item(let id) = choice { actions.recolor(id) }
    case .control("r"):
      if case .roster = menu.topic, case .item(let id) = choice { return actions.editTitle(of: id) }
    default: menu.edit { $0.handle(key) }
    }
    scene.mode = .choosing(menu)
  }

  private func take(_ choice: Menu.Choice) {
    var menu = menu
    switch (menu.topic, choice) {
    case (.roster(let roster, let cards), _):
      guard let member = actions.member(for: choice, of: roster) else { return }
      actions.toggle(member, of: roster, on: cards)
      menu.clearQuery(keeping: .item(member))
      scene.mode = .choosing(menu)
    case (.identity(let cards), _):
      guard let person = actions.member(for: choice, of: .people) else { return }
      scene.mode = .browsing
      actions.become(person)
      actions.toggle(person, of: .people, on: cards)
    case (.customFields(let card), .field(let name)), (.customFields(let card), .new(let name)):
      scene.openPrompt(for: .customField(name, of: card), text: actions.customValue(name, of: card))
    case (.places, .item(let id)):
      scene.mode = .browsing
      scene.reveal(id)
      if let spot = scene.layout.spot(of: id), spot.row < 0 { scene.focus(onColumn: spot.column) }
    case (.destinations(let items), .item(let list)):
      scene.mode = .browsing
      DraggingMode(workspace: workspace).send(items, to: list)
    case (.rules(let list), .field("limit")):
      scene.openPrompt(for: .limit(of: list), text: scene.board[list]?.limit.map(String.init) ?? "")
    case (.rules(let list), .field(let name)):
      ops.edit(list, fields: [name: scene.board[list]?.fields[name] == true ? .null : true])
    case (.archive, .item(let id)):
      if scene.mayEdit() { restore(id) }
    case (.links, .link(let role)):
      guard let link = scene.links[role] else { return }
      let name = link.isForAccount ? "the board's address" : "the \(role.rawValue) link"
      LinkActions(workspace: workspace).copy(link.url, called: name)
    case (.inbox, .notice(let id)):
      InboxActions(workspace: workspace).follow(id)
    case (.links, .deleteBoard):
      scene.openPrompt(for: .deletingBoard)
    default:
      break
    }
  }

  private func remove(_ choice: Menu.Choice) {
    switch (menu.topic, choice) {
    case (.roster, .item(let id)):
      ops.move([id], to: Destination(in: .archive))
    case (.customFields(let card), .field(let name)):
      actions.setCustomField(name, of: card, to: "", base: scene.live.position)
    case (.archive, .item(let id)):
      confirm("Delete \(scene.board.name(of: id)) for good?", "delete", .delete(id))
    case (.links, .link(let role))
    where scene.live.role == .owner && scene.links[role]?.isForAccount != true:
      let text = "Replace the \(role.rawValue) link? Whoever has it is off the board at once."
      confirm(text, "replace", .replaceLink(of: role))
    default:
      break
    }
  }

  private func confirm(_ text: String, _ label: String, _ action: Question.Action) {
    let yes = Question.Choice(key: "y", label: label, action: action)
    scene.questions.append(
      Question(text: Span(text, Style.bad.bold), choices: [yes], isConfirmation: true))
  }

  private func restore(_ id: ItemID) {
    guard let home = scene.board.home(of: id, list: scene.focusedList) else {
      scene.notice = Span("A card needs a list to go back to.", .warning)
      return
    }
    ops.move([id], to: Destination(in: home))
    scene.notice = Span("Restored \(scene.board.name(of: id)) to \(scene.board.name(of: home)).")
  }
}
