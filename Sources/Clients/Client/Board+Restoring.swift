import LiftboardCore

extension Board {
  /// Where an archived item goes back to. The archive does not know which list a card came from.
  package func home(of id: ItemID, list: ItemID?) -> ItemID? {
    let kind = self[id]?.kind
    return kind == .list ? .board : Roster.allCases.first { $0.kind == kind }?.root ?? list
  }
}
