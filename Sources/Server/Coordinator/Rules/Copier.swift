import LiftboardCore
import LiftboardJSON

/// Makes the changes that copy items with their subcards, and picks the subcards' ids.
struct Copier {
  private let coordinator: Coordinator
  private let reserved: Set<ItemID>
  private var idsTried = 0

  /// Puts each copied subcard in its parent, parents first.
  private(set) var subcardPlacements: [Change] = []

  /// - Parameters:
  ///   - coordinator: has the board to copy from.
  ///   - reserved: the ids that the drop itself is about to use.
  init(_ coordinator: Coordinator, reserving reserved: [ItemID]) {
    self.coordinator = coordinator
    self.reserved = Set(reserved)
  }

  mutating func changes(copying source: ItemID, as id: ItemID) -> [Change] {
    let board = coordinator.board
    guard let original = board[source] else { return [] }
    var fields = original.fields
    fields["comments"] = nil
    if original.kind == .card { fields["origin"] = .string((original.origin ?? source).rawValue) }

    let children = board.children(of: source).filter { board[$0]?.kind != .placeholder }
    let childIDs = children.map { _ in unusedID() }
    if !children.isEmpty { subcardPlacements.append(.place(childIDs, in: id, after: nil)) }
    return [.put(id, fields: fields)]
      + zip(children, childIDs).flatMap { changes(copying: $0, as: $1) }
  }

  /// Derived from the event's `seq`, since the coordinator has no randomness.
  private mutating func unusedID() -> ItemID {
    let event = String(coordinator.board.seq + 1, radix: 36)
    while true {
      idsTried += 1
      let id = ItemID(rawValue: "s\(event)-\(String(idsTried, radix: 36))")
      if !reserved.contains(id), !coordinator.wasUsed(id) { return id }
    }
  }
}
