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

  func isReserved(_ id: ItemID) -> Bool { reserved.contains(id) }

  /// - Parameters:
  ///   - original: the fields to copy, which a drop's edit may have changed.
  ///   - source: the item whose subcards are copied.
  ///   - id: the copy's id.
  ///   - changes: gets a `put` for each copy.
  mutating func copy(
    _ original: Item, from source: ItemID, as id: ItemID, into changes: inout [Change]
  ) {
    var fields = original.fields
    for name in ["comments", "votes", "repeat"] where fields[name] != nil { fields[name] = nil }
    if original.kind == .card, original.origin == nil {
      fields["origin"] = .string(source.rawValue)
    }
    changes.append(.put(id, fields: fields))

    let children = coordinator.board.children(of: source)
      .filter { coordinator.board[$0]?.kind != .placeholder }
    guard !children.isEmpty else { return }
    let childIDs = children.map { _ in unusedID() }
    subcardPlacements.append(.place(childIDs, in: id, after: nil))
    for (child, childID) in zip(children, childIDs) {
      copy(coordinator.board[child] ?? Item(), from: child, as: childID, into: &changes)
    }
  }

  mutating func unusedID() -> ItemID {
    while true {
      idsTried += 1
      let id = ItemID(rawValue: idPrefix + String(idsTried, radix: 36))
      if !reserved.contains(id), !coordinator.wasUsed(id) { return id }
    }
  }
}
