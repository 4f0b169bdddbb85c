import LiftboardCore
import LiftboardJSON

/// The items that an event's drop landed, without the subcards that came with a copy.
struct DroppedBlock {
  private(set) var ids: [ItemID] = []
  /// Nil if they went to several containers, as an undo can send them.
  private(set) var container: ItemID?
  private(set) var startsWithCopy = false
  private(set) var isAllPlaceholders = false

  /// Nil if the changes place nothing.
  init?(_ changes: [Change]) {
    var made: [ItemID: Item] = [:]
    for case .put(let id, let fields) in changes where fields["kind"] != nil {
      made[id] = Item(fields: fields)
    }
    var places: [(ids: [ItemID], container: ItemID)] = []
    for case .place(let placed, let target, _) in changes where made[target] == nil {
      places.append((placed, target))
    }
    // Labels and people that come along with cards are not what the event is about.
    let others = places.filter { $0.container != .labels && $0.container != .people }
    for (placed, target) in others.isEmpty ? places : others {
      container = ids.isEmpty || container == target ? target : nil
      ids += placed
    }
    guard let first = ids.first else { return nil }
    startsWithCopy = made[first]?.origin != nil
    isAllPlaceholders = ids.allSatisfy { made[$0]?.kind == .placeholder }
  }
}
