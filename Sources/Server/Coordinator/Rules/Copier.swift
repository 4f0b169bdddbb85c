import LiftboardCore
import LiftboardJSON

/// Makes the changes that copy items with their subcards, and picks the subcards' ids.
struct Copier {
  private let coordinator: Coordinator
  private let reserved: Set<ItemID>
  /// Derived from the event's `seq`, since the coordinator has no randomness.
  private let idPrefix: String
  private var idsTried = 0

  /// Puts each copied subcard in its parent, parents first.
  private(set) var subcardPlacements: [Change] = []

  /// - Parameters:
  ///   - coordinator: has the board to copy from.
  ///   - reserved: the ids that the drop itself is about to use.
  init(_ coordinator: Coordinator, reserving reserved: [ItemID]) {
    self.coordinator = coordinator
    self.reserved = Set(reserved)
    idPrefix = "s\(String(coordinator.board.seq + 1, radix: 36))-"
  }

  mutating func copy(_ source: ItemID, as id: ItemID, into changes: inout [Change]) {
    guard let original = coordinator.board[source] else { return }
    var fields = original.fields
    if fields["comments"] != nil { fields["comments"] = nil }
    if original.kind == .card, original.origin == nil {
      fields["origin"] = .string(source.rawValue)
    }
    changes.append(.put(id, fields: fields))

    let children = coordinator.board.children(of: source)
      .filter { coordinator.board[$0]?.kind != .placeholder }
    guard !children.isEmpty else { return }
    let childIDs = children.map { _ in unusedID() }
    subcardPlacements.append(.place(childIDs, in: id, after: nil))
    for (child, childID) in zip(children, childIDs) { copy(child, as: childID, into: &changes) }
  }

  private mutating func unusedID() -> ItemID {
    while true {
      idsTried += 1
      let id = ItemID(rawValue: idPrefix + String(idsTried, radix: 36))
      if !reserved.contains(id), !coordinator.wasUsed(id) { return id }
    }
  }
}
