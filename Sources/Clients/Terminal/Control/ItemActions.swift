import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

/// Changes to cards, labels and people, which the board, an open card and the menus share.
struct ItemActions: WorkspaceUser {
  let workspace: Workspace

  /// What a key does to the current item, on the board and on an open card alike.
  func change(for key: Key) -> (() -> Void)? {
    switch key {
    case "e": { if let item = scene.current { editTitle(of: item) } }
    case "E":
      {
        if let card = scene.currentCard {
          DraftActions(workspace: workspace).editDescription(of: card)
        }
      }
    case "c": { if let card = scene.currentCard { scene.openPrompt(for: .comment(on: card)) } }
    case "x": toggleDone
    case "+", "=", "-": { vote(isAdding: key != "-") }
    case ">":
      { if !scene.subjectCards.isEmpty { scene.openMenu(.destinations(for: scene.subjectCards)) } }
    case "#": { openRoster(.labels) }
    case "@": { openRoster(.people) }
    case "m": toggleMe
    case "D": editDue
    case "f": openFields
    case "u": { ops.undo(.undo) }
    case "U", .control("r"): { ops.undo(.redo) }
    default: nil
    }
  }

  func editTitle(of id: ItemID) {
    scene.openPrompt(for: .title(of: id), text: scene.board[id]?.title ?? "")
  }

  private func editDue() {
    let cards = scene.subjectCards
    guard let first = cards.first.flatMap({ scene.board[$0] }) else { return }
    let text = cards.count == 1 ? Due(of: first)?.description : nil
    scene.openPrompt(for: .due(of: cards), text: text ?? "")
  }

  private func openRoster(_ roster: Roster) {
    if !scene.subjectCards.isEmpty { scene.openMenu(.roster(roster, on: scene.subjectCards)) }
  }

  private func openFields() {
    if let card = scene.currentCard { return scene.openMenu(.customFields(of: card)) }
    if let list = scene.current, scene.board[list]?.kind == .list {
      scene.openMenu(.rules(of: list))
    }
  }

  private func toggleDone() {
    let cards = scene.subjectCards
    let isDone = !cards.allSatisfy { scene.board[$0]?.isDone == true }
    ops.edit(cards, Patch(fields: ["done": .bool(isDone)]))
  }

  private func vote(isAdding: Bool) {
    guard let card = scene.currentCard else { return }
    guard let me = scene.me, scene.board.parent(of: me) == .people else {
      guard workspace.login != nil else { return chooseIdentity() }
      return workspace.call { api throws(ClientError) in
        let me = try await api.joinPeople()
        return { ItemActions(workspace: $0).vote(as: me, for: card, isAdding: isAdding) }
      }
    }
    vote(as: me, for: card, isAdding: isAdding)
  }

  private func vote(as person: ItemID, for card: ItemID, isAdding: Bool) {
    ops.track(
      client.vote(as: person, on: isAdding ? card : nil, off: isAdding ? nil : card), as: .edit)
  }

  // MARK: Labels and people

  /// Puts the member on all the cards, or takes it off if they all have it.
  func toggle(_ member: ItemID, of roster: Roster, on cards: [ItemID]) {
    let isOnAll = cards.allSatisfy { scene.board[$0]?.members(of: roster).contains(member) == true }
    let set = roster.set(of: [member])
    ops.edit(cards, isOnAll ? Patch(remove: set) : Patch(add: set))
  }

  /// The label or the person that was chosen, which is made if it is new.
  func member(for choice: Menu.Choice, of roster: Roster) -> ItemID? {
    if case .item(let id) = choice { return id }
    guard case .new(let name) = choice, scene.mayEdit() else { return nil }
    let color = Palette.name(after: scene.board.childCount(of: roster.root))
    let new = DropItem.new(roster.kind, titled: name, fields: ["color": .string(color)])
    ops.drop([new], at: Destination(in: roster.root))
    return new.landingID
  }

  func recolor(_ member: ItemID) {
    let next = Palette.index(of: scene.board[member]?.color).map { $0 + 1 } ?? 0
    ops.edit(member, fields: ["color": .string(Palette.name(after: next))])
  }

  private func toggleMe() {
    let cards = scene.subjectCards
    guard let me = scene.me, scene.board.parent(of: me) == .people else {
      guard workspace.login != nil else { return scene.openMenu(.identity(assigning: cards)) }
      return workspace.call { api throws(ClientError) in
        let me = try await api.joinPeople()
        return { ItemActions(workspace: $0).toggle(me, of: .people, on: cards) }
      }
    }
    toggle(me, of: .people, on: cards)
  }

  func chooseIdentity() {
    guard let login = workspace.login else { return scene.openMenu(.identity(assigning: [])) }
    scene.notice = Span("You are signed in as @\(login.handle).")
  }

  func become(_ person: ItemID) {
    guard let name = scene.board[person]?.shownTitle else { return }
    scene.me = person
    scene.notice = Span("You are \(name) on this board.")
    client.rename(to: name)
    workspace.requests.append(.remember(person: person, name: name))
  }

  // MARK: Custom fields

  func customValue(_ name: String, of card: ItemID) -> String {
    scene.board[card]?.fields["custom"]?[name]?.string ?? ""
  }

  /// An empty value removes the field.
  func setCustomField(
    _ name: String, of card: ItemID, to value: String, base: Position, draft: Draft? = nil
  ) {
    let custom: JSON = [name: value.isEmpty ? .null : .string(value)]
    ops.edit([card], Patch(merge: ["custom": custom]), base: base, draft: draft)
  }
}
