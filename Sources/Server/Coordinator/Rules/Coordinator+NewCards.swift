import LiftboardCore
import LiftboardJSON

extension Coordinator {
  /// Gives each card that the decision makes its number, and its author if the board shows those.
  func numberingNewCards(in decision: consuming Decision, keepingAuthors: Bool = false) -> Decision
  {
    var number = conflicts.numbers.last
    lazy var name = board[.board]?.fields["showAuthors"] == true ? JSON.string(author.name) : nil
    for index in decision.changes.indices {
      guard case .put(let id, var fields) = decision.changes[index], fields["kind"] == "card"
      else { continue }
      number += 1
      fields["number"] = .int(number)
      if !keepingAuthors || name == nil { fields["author"] = name }
      decision.changes[index] = .put(id, fields: fields)
    }
    return decision
  }

  /// Marks the cards that were made before the board showed authors.
  func namingEarlierAuthors() -> [Change] {
    guard board.subtreeSize(of: .board).items <= Limits.authorBackfillItems else { return [] }
    return board.subtree(.board).compactMap { id in
      guard let card = board[id], card.fields["author"] == nil,
        let name = card.number.flatMap(conflicts.numbers.author)
      else { return nil }
      return .put(id, fields: ["author": .string(name)])
    }
  }
}
