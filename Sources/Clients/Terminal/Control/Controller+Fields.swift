import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Controller {
  mutating func toggleDone() {
    let cards = scene.subjectCards
    let isDone = !cards.allSatisfy { scene.board[$0]?.isDone == true }
    asOneStep { for card in cards { $0.edit(card, fields: ["done": .bool(isDone)]) } }
  }

  // MARK: Labels and people

  /// Puts the member on all the cards, or takes it off if they all have it.
  mutating func toggle(_ member: ItemID, of roster: Roster, on cards: [ItemID]) {
    let isOnAll = cards.allSatisfy { scene.board[$0]?.members(of: roster).contains(member) == true }
    let set = roster.set(of: [member])
    asOneStep { [client] controller in
      for card in cards {
        let receipt = isOnAll ? client.edit(card, removing: set) : client.edit(card, adding: set)
        controller.note(receipt, as: .edit(card, fields: [:]))
      }
    }
  }

  /// The label or the person that was chosen, which is made if it is new.
  mutating func member(for choice: Menu.Choice, of roster: Roster) -> ItemID? {
    if case .item(let id) = choice { return id }
    guard case .new(let name) = choice, mayEdit() else { return nil }
    let color = Palette.name(after: scene.board.childCount(of: roster.root))
    let new = DropItem.new(roster.kind, titled: name, fields: ["color": .string(color)])
    drop([new], at: Destination(in: roster.root))
    return new.landingID
  }

  mutating func recolor(_ member: ItemID) {
    let next = Palette.index(of: scene.board[member]?.color).map { $0 + 1 } ?? 0
    edit(member, fields: ["color": .string(Palette.name(after: next))])
  }

  mutating func toggleMe() {
    let cards = scene.subjectCards
    guard let me = scene.me, scene.board.parent(of: me) == .people else {
      return open(.identity(assigning: cards))
    }
    toggle(me, of: .people, on: cards)
  }

  mutating func become(_ person: ItemID) {
    guard let name = scene.board[person]?.shownTitle else { return }
    scene.me = person
    scene.notice = Span("You are \(name) on this board.")
    client.rename(to: name)
    requests.append(.remember(person: person, name: name))
  }

  // MARK: Custom fields

  func customValue(_ name: String, of card: ItemID) -> String {
    scene.board[card]?.fields["custom"]?[name]?.string ?? ""
  }

  /// An empty value removes the field.
  mutating func setCustomField(_ name: String, of card: ItemID, to value: String, base: Position) {
    var all = scene.board[card]?.fields["custom"]?.object ?? [:]
    all[name] = value.isEmpty ? nil : .string(value)
    edit(card, fields: ["custom": all.isEmpty ? .null : .object(all)], base: base)
  }
}
