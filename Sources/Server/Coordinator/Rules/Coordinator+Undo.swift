import LiftboardCore

extension Coordinator {
  /// Rule 8.
  func decideUndoing(_ entry: LogEntry?) -> Decision {
    guard let entry else { return .refusing(.nothingToUndo) }
    guard !entry.reversal.isEmpty else { return .refusing(.deletedForGood) }
    return decide(entry.reversal, base: entry.event.seq)
  }

  /// Each step sees the board as the steps before it leave it. Only an undo of several steps pays
  /// for that copy.
  private func decide(_ steps: [Reversal], base: Int) -> Decision {
    var scratch = self
    var whole = Decision()
    for (index, step) in steps.enumerated() {
      let part = scratch.decide(step, base: base)
      if index < steps.count - 1 {
        for change in part.changes { scratch.board.apply(change) }
      }
      whole.append(part)
    }
    return whole
  }

  private func decide(_ step: Reversal, base: Int) -> Decision {
    switch step {
    case .moveBack(let items, let oldPlace):
      let destination = board.isArchived(oldPlace.container) ? Destination(in: .archive) : oldPlace
      return decide(Drop(items.map { .move($0) }, to: destination), base: base)
    case .revert(let edit):
      return decide(edit, base: base)
    case .unmake(let item):
      return decideUnmaking(item, base: base)
    case .uncomment(let card, let id):
      return decideUncommenting(card, id: id)
    }
  }

  private func decideUnmaking(_ item: ItemID, base: Int) -> Decision {
    guard let kind = board[item]?.kind else {
      guard let detaching = conflicts.uploads[item], !detaching.isEmpty else {
        return .refusing(.gone.of(item))
      }
      return decide(detaching, base: base)
    }
    if kind == .placeholder { return decideDeleting([item], base: base) }
    if let refusal = othersWork(on: item, since: base) { return .refusing(refusal.of(item)) }
    return decide(Drop([.move(item)], to: Destination(in: .archive)), base: base)
  }
}
