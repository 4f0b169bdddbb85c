import LiftboardCore

extension BoardState {
  /// An earlier tree of this board as it may be shown now: without what has since been deleted for
  /// good, and with numbers on the cards that are older than numbers.
  ///
  /// What still exists never goes with a deleted container. It takes that container's place if it
  /// fits there, and otherwise lies in the archive.
  package func showing(past: Board) -> Board {
    var shown = past
    for id in past.ids where !id.isRoot {
      guard !wasDeleted(id) else {
        let parent = shown.parent(of: id) ?? .archive
        for child in shown.children(of: id).reversed() {
          let fits = shown.fits(past[child]?.kind ?? .card, in: parent)
          shown.apply(.place([child], in: fits ? parent : .archive, after: fits ? id : nil))
        }
        shown.apply(.remove([id]))
        continue
      }
      if past[id]?.kind == .card, past[id]?.number == nil, let number = board[id]?.number {
        shown.apply(.put(id, fields: ["number": .int(number)]))
      }
    }
    // A placeholder cannot lie in the archive itself.
    let strays = shown.children(of: .archive).filter { shown[$0]?.kind == .placeholder }
    shown.apply(.remove(strays))
    return shown
  }

  /// A placeholder that became a card's file was not deleted, unless that card was.
  private func wasDeleted(_ id: ItemID) -> Bool {
    guard !board.contains(id) else { return false }
    guard case .revert(let card, _) = conflicts.uploads[id]?.first else { return true }
    return !board.contains(card)
  }
}
