import LiftboardCore

/// The ops that have no answer yet, in the order that they were made.
package struct Outbox: Sendable {
  private struct Entry {
    let op: Op
    /// Whether its event has come, so that the replica shows it already.
    var hasLanded = false
  }

  /// A slice, since answers come oldest first and its front is cheap to remove.
  private var entries: ArraySlice<Entry> = []

  package var ops: [Op] { entries.map(\.op) }
  package var isEmpty: Bool { entries.isEmpty }

  mutating func append(_ op: Op) { entries.append(Entry(op: op)) }

  mutating func markLanded(_ id: String) {
    if let index = index(of: id) { entries[index].hasLanded = true }
  }

  /// Returns whether the op was here.
  mutating func remove(_ id: String) -> Bool {
    guard let index = index(of: id) else { return false }
    if index == entries.startIndex { entries.removeFirst() } else { entries.remove(at: index) }
    if entries.isEmpty { entries = [] }
    return true
  }

  /// Applies the ops' predictions to `board`, and returns the items that they touch.
  func overlay(_ board: inout Board) -> Set<ItemID> {
    var touched = Set<ItemID>()
    for entry in entries where !entry.hasLanded {
      touched.formUnion(board.predict(entry.op.action))
    }
    return touched
  }

  private func index(of id: String) -> Int? { entries.firstIndex { $0.op.id == id } }
}
