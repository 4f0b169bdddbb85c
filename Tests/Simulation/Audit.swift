import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON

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
    try checkNumbers()
    try checkVotes()
    try checkEffects()
  }

  private func checkNumbers() throws(Violation) {
    var used = Set(log.flatMap(\.event.changes).compactMap(\.number))
    for id in after.ids where after[id]?.kind == .card {
      if let old = before[id]?.number {
        try require(after[id]?.number == old, "a card keeps its number")
      } else {
        let isFresh = after[id]?.number.map { used.insert($0).inserted } ?? false
        try require(isFresh, "a new card gets a number that none has had")
      }
    }
  }

  private func checkVotes() throws(Violation) {
    guard entry.cause == .vote, case .vote(let vote) = op?.action else { return }
    func spent(on board: Board) -> Int {
      board.subtree(.board).reduce(0) { $0 + (board[$1]?.votes(by: vote.person) ?? 0) }
    }
    let budget = before[.board]?.fields["voteBudget"]?.int ?? 0
    try require(spent(on: after) <= max(budget, spent(on: before)), "nobody votes past the budget")
  }

  /// The people here give lists two effects: `onEnter` marks done and assigns, and `onLeave` unmarks.
  private func checkEffects() throws(Violation) {
    guard case .drop(let drop) = op?.action else { return }
    for id in drop.items.map(\.landingID) where after[id]?.kind == .card {
      let (old, new) = (before.parent(of: id), after.parent(of: id))
      func has(_ effect: String, _ list: ItemID?) -> Bool {
        old != new && list.flatMap { before[$0] }?.fields[effect] != nil
      }
      if has("onEnter", new) {
        let names = after[id]?.members(of: "assignees").map {
          after[ItemID(rawValue: $0.memberID)]?.title
        }
        try require(after[id]?.isDone == true, "a list acts on what enters it")
        try require(names?.contains(entry.event.by.name) == true, "a list assigns whoever drops")
      } else if has("onLeave", old) {
        try require(after[id]?.isDone == false, "a list acts on what leaves it")
      } else if let card = before[id] {
        try require(
          after[id]?.isDone == card.isDone
            && after[id]?.fields["assignees"] == card.fields["assignees"],
          "no other drop has an effect")
      }
    }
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
      for case .put(let id, _) in entry.event.changes where before.contains(id) {
        try require(placed.contains(id), "an item is placed and edited, or neither")
      }
    case .edit(let edit):
      for case .put(let id, let fields) in changesByOthers(after: base)
      where edit.items.contains(id) {
        for (name, _) in fields where edit.patch.fields[name] != nil {
          try require(
            before[id]?.fields[name] == after[id]?.fields[name], "no edit is overwritten in silence"
          )
        }
      }
      for id in edit.items {
        let others = [before, after].map { board in
          board[id]?.fields["custom"]?.object?.filter { edit.patch.customFields[$0.name] == nil }
            ?? []
        }
        try require(
          JSONObject(members: others[0]) == JSONObject(members: others[1]),
          "an edit keeps the custom fields that it does not name")
      }
    default:
      break
    }
  }
}

extension Change {
  fileprivate var placed: [ItemID] { if case .place(let ids, _, _) = self { ids } else { [] } }
  fileprivate var number: Int? {
    if case .put(_, let fields) = self { fields["number"]?.int } else { nil }
  }
}
