import LiftboardCoordinator
import LiftboardCore

/// Checks one event against the protocol's promises, using nothing of the coordinator or its conflict index.
struct Audit {
  let entry: LogEntry
  /// As its client made it.
  let op: Op?
  let before: Board
  let after: Board
  /// The events before this one.
  let log: [LogEntry]

  func run() throws(Violation) {
    let event = entry.event
    try require(event.seq == log.count + 1, "events have no gaps")
    try require(
      event.op == nil || !log.contains { $0.event.op == event.op && $0.event.by == event.by },
      "an op happens once")
    try require(event.by.name != "vi", "a viewer changes nothing")
    try checkTree()
    try checkLists()
    try checkNothingWasOverwritten()
  }

  private func checkTree() throws(Violation) {
    var seen = Set<ItemID>()
    var waiting = after.ids.filter(\.isRoot).map { (id: $0, level: 0) }
    while let (id, level) = waiting.popLast() {
      try require(seen.insert(id).inserted, "no item is in two places")
      let level = level + (after[id]?.kind == .card ? 1 : 0)
      try require(level <= Limits.cardLevels, "cards go four levels deep")
      waiting += after.children(of: id).map { ($0, level) }
    }
    try require(seen.count == after.ids.count, "every item hangs from a root, and in no cycle")
    for id in before.ids where !after.contains(id) {
      let wasDeleted = entry.cause == .delete && before.isArchived(id)
      try require(wasDeleted || before[id]?.kind == .placeholder, "no card is lost")
    }
  }

  private func checkLists() throws(Violation) {
    for id in after.children(of: .board) {
      guard let list = before[id], !before.isArchived(id) else { continue }
      let (old, new) = (before.children(of: id), after.children(of: id))
      let entering = new.filter { !old.contains($0) }
      try require(entering.isEmpty || new.count <= list.limit ?? .max, "no limit is passed")
      try require(
        !list.isLocked || new == old.filter(after.contains), "a locked list stays as it is")
      let origins = new.map { after[$0]?.origin ?? $0 }
      let isDoubled = entering.contains { item in
        origins.count { $0 == after[item]?.origin ?? item } > 1
      }
      try require(!list.isUnique || !isDoubled, "a unique list takes one card of each origin")
    }
  }

  private func checkNothingWasOverwritten() throws(Violation) {
    guard let op, let base = op.base else { return }
    func changesByOthers(after seq: Int) -> [Change] {
      log.dropFirst(seq).map(\.event).filter { $0.by != entry.event.by }.flatMap(\.changes)
    }
    switch op.action {
    case .drop(let drop):
      let placed = entry.event.changes.flatMap(\.placed)
      for case .move(let id, let lifted) in drop.items where placed.contains(id) {
        let isContested = changesByOthers(after: lifted ?? base).flatMap(\.placed).contains(id)
        try require(!isContested, "the first drop wins")
      }
    case .edit(let edit):
      for case .put(edit.item, let fields) in changesByOthers(after: base) {
        for (name, _) in fields where edit.fields[name] != nil {
          try require(
            before[edit.item]?.fields[name] == after[edit.item]?.fields[name],
            "no edit is overwritten in silence")
        }
      }
    default:
      break
    }
  }
}

extension Change {
  fileprivate var placed: [ItemID] { if case .place(let ids, _, _) = self { ids } else { [] } }
}
