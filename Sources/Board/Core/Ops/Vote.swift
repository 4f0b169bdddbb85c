import LiftboardJSON

/// Moves one of a person's dots: onto a card, off one, or from one to another.
package struct Vote: Equatable, Sendable {
  package var person: ItemID
  package var on: ItemID?
  package var off: ItemID?

  package init(by person: ItemID, on: ItemID? = nil, off: ItemID? = nil) {
    self.person = person
    self.on = on
    self.off = off
  }

  /// The cards whose votes it changes.
  package var cards: [ItemID] { [off, on].compactMap(\.self) }

  package var inverse: Vote { Vote(by: person, on: off, off: on) }

  /// The changes that it makes to `board`, whatever the rules say.
  package func changes(on board: Board) -> [Change] {
    [(off, -1), (on, 1)].compactMap { card, difference in
      guard let card, let item = board[card] else { return nil }
      var votes = item.fields["votes"]?.object ?? [:]
      let count = item.votes(by: person) + difference
      votes[person.rawValue] = count > 0 ? .int(count) : nil
      return .put(card, fields: ["votes": votes.isEmpty ? .null : .object(votes)])
    }
  }
}
