import LiftboardCore

extension Board {
  /// Where an archived item goes back to. The archive does not know which list a card came from.
  package func home(of id: ItemID, list: ItemID?) -> ItemID? {
    guard let kind = self[id]?.kind else { return list }
    return [.board, .labels, .people].first { fits(kind, in: $0) } ?? list
  }
}
