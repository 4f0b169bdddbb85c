import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON

extension Controller {
  mutating func open(_ topic: Menu.Topic) { scene.mode = .choosing(Menu(topic)) }

  mutating func choose(_ key: Key, in menu: Menu) {
    var menu = menu
    let choice = menu.choice(in: scene)
    switch key {
    case .escape:
      scene.mode = .browsing
      return
    case .up, .control("p"): menu.moveCursor(by: -1, in: scene)
    case .down, .control("n"): menu.moveCursor(by: 1, in: scene)
    case .pageUp, .pageDown: menu.moveCursor(by: key == .pageUp ? -10 : 10, in: scene)
    case .enter: if let choice { return take(choice, in: menu) }
    case .delete, .control("d"): if let choice, mayEdit() { remove(choice, in: menu) }
    case .tab: if case .roster = menu.topic, case .item(let id) = choice { recolor(id) }
    case .control("r"):
      if case .roster = menu.topic, case .item(let id) = choice { return editTitle(of: id) }
    default: menu.edit { $0.handle(key) }
    }
    scene.mode = .choosing(menu)
  }

  private mutating func take(_ choice: Menu.Choice, in menu: Menu) {
    var menu = menu
    switch (menu.topic, choice) {
    case (.roster(let roster, let cards), _):
      guard let member = member(for: choice, of: roster) else { return }
      toggle(member, of: roster, on: cards)
      menu.clearQuery(keeping: .item(member))
      scene.mode = .choosing(menu)
    case (.identity(let cards), _):
      guard let person = member(for: choice, of: .people) else { return }
      scene.mode = .browsing
      become(person)
      toggle(person, of: .people, on: cards)
    case (.customFields(let card), .field(let name)), (.customFields(let card), .new(let name)):
      ask(for: .customField(name, of: card), text: customValue(name, of: card))
    case (.rules(let list), .field("limit")):
      ask(for: .limit(of: list), text: scene.board[list]?.limit.map(String.init) ?? "")
    case (.rules(let list), .field(let name)):
      edit(list, fields: [name: scene.board[list]?.fields[name] == true ? .null : true])
    case (.archive, .item(let id)):
      if mayEdit() { restore(id) }
    case (.links, .link(let role)):
      if let link = scene.links[role] { copy(link.url, called: "the \(role.rawValue) link") }
    case (.links, .deleteBoard):
      ask(for: .deletingBoard)
    default:
      break
    }
  }

  private mutating func remove(_ choice: Menu.Choice, in menu: Menu) {
    switch (menu.topic, choice) {
    case (.roster, .item(let id)):
      move([id], to: Destination(in: .archive))
    case (.customFields(let card), .field(let name)):
      setCustomField(name, of: card, to: "", base: scene.live.position)
    case (.archive, .item(let id)):
      confirm("Delete \(scene.board.name(of: id)) for good?", "delete", .delete(id))
    case (.links, .link(let role)) where scene.live.role == .owner:
      let text = "Replace the \(role.rawValue) link? Whoever has it is off the board at once."
      confirm(text, "replace", .replaceLink(of: role))
    default:
      break
    }
  }

  private mutating func confirm(_ text: String, _ label: String, _ action: Question.Action) {
    let yes = Question.Choice(key: "y", label: label, action: action)
    scene.questions.append(
      Question(text: Span(text, Style.bad.bold), choices: [yes], isConfirmation: true))
  }

  private mutating func restore(_ id: ItemID) {
    guard let home = scene.board.home(of: id, list: scene.focusedList) else {
      scene.notice = Span("A card needs a list to go back to.", .warning)
      return
    }
    move([id], to: Destination(in: home))
    scene.notice = Span("Restored \(scene.board.name(of: id)) to \(scene.board.name(of: home)).")
  }
}
