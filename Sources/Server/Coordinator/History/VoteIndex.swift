import LiftboardCore
import LiftboardJSON

/// The cards that each person has voted for, so that counting their dots reads no others.
struct VoteIndex: Sendable {
  /// It may still have cards that have been deleted.
  private var cards: [ItemID: Set<ItemID>] = [:]

  init(_ board: Board) {
    for id in board.ids {
      if let votes = board[id]?.fields["votes"] { note(on: id, from: nil, to: votes) }
    }
  }

  mutating func note(on card: ItemID, from old: JSON?, to new: JSON) {
    for (person, count) in (old?.object ?? [:]).patch(toMake: new.object ?? [:]) {
      if count.isNull {
        cards[ItemID(rawValue: person)]?.remove(card)
      } else {
        cards[ItemID(rawValue: person), default: []].insert(card)
      }
    }
  }

  /// Dots on archived cards are free again.
  func spent(by person: ItemID, on board: Board) -> Int {
    (cards[person] ?? []).reduce(0) { total, card in
      total &+ (board.isArchived(card) ? 0 : board[card]?.votes(by: person) ?? 0)
    }
  }
}
