extension Board {
  /// Whether an item of this kind may be a direct child of `container`. It looks only at kinds, and
  /// not at locks, limits or depth. `Tests/Vectors/fitting.json` has the cases.
  package func fits(_ kind: Item.Kind, in container: ItemID) -> Bool {
    let holdsCards = (self[container]?.kind).map { $0 == .list || $0 == .card } ?? false
    return switch kind {
    case .list: container == .board || container == .archive
    case .label: container == .labels || container == .archive
    case .person: container == .people || container == .archive
    case .view: container == .views
    case .card: holdsCards || container == .archive
    case .placeholder: holdsCards
    default: false
    }
  }
}
