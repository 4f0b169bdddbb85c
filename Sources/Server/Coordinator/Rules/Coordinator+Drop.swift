import LiftboardCore
import LiftboardJSON

extension Coordinator {
  /// - Parameters:
  ///   - drop: what is asked for.
  ///   - restoring: for an undo, each item's own patch, in place of the drop's edit.
  ///   - base: the `seq` that its client was showing.
  ///   - totals: what the op has used so far.
  func decide(_ drop: Drop, restoring: [ItemID: Patch] = [:], base: Int, totals: inout OpTotals)
    -> Decision
  {
    let validation = validate(drop, restoring: restoring, base: base, totals: &totals)
    var landings = validation.accepted
    var decision = Decision(refusals: validation.refusals, tookAny: !landings.isEmpty)
    if landings.isEmpty || validation.changesNothing { return decision }
    // What is left after some refusals may be in place, though the whole was not.
    if !decision.refusals.isEmpty, changesNothing(landings, at: drop.destination, base: base) {
      return decision
    }

    // Most drops only move, and need none.
    lazy var copier = Copier(self, reserving: drop.items.map(\.landingID))
    let dropperChanges =
      hasEffects(drop) ? applyEffects(of: drop, to: &landings, ids: &copier, totals: &totals) : []
    var inverses: [ItemID: Patch] = [:]
    for landing in landings {
      let id = landing.item.landingID
      if landing.item.isMove {
        guard let revision = landing.revision, !revision.put.isEmpty else { continue }
        decision.changes.append(.put(id, fields: revision.put))
        inverses[id] = revision.inverse
      } else if let made = landing.revision?.item ?? subject(of: landing.item) {
        if let source = landing.item.source {
          copier.copy(made, from: source, as: id, into: &decision.changes)
        } else {
          decision.changes.append(.put(id, fields: made.fields))
        }
        decision.reversal.append(.unmake(id))
      }
    }

    let block = landings.map(\.item.landingID)
    if let destination = drop.destination {
      let after = landing(of: block, at: destination, base: base)
      decision.changes.append(.place(block, in: destination.container, after: after))
      let moved = landings.compactMap { $0.item.isMove ? $0.item.landingID : nil }
      decision.reversal += reversal(ofMoving: moved, restoring: inverses)
    } else {
      decision.changes += block.compactMap { id in
        board.parent(of: id).map { .place([id], in: $0, after: board.sibling(before: id)) }
      }
      decision.reversal.append(.moveBack(block, to: nil, restoring: inverses))
    }
    // Subcards are placed after their parent, so they are never in a detached subtree.
    if !drop.items.allSatisfy(\.isMove) { decision.changes += copier.subcardPlacements }
    decision.changes += dropperChanges
    return decision
  }

  /// What is being dropped: an item on the board, or the one that would be made.
  func subject(of item: DropItem) -> Item? {
    switch item {
    case .move(let id, _), .copy(let id, _):
      return board[id]
    case .new(_, let fields, _):
      return Item(fields: fields)
    case .promise(_, let file):
      var fields: JSONObject = [
        "kind": "placeholder", "title": .string(file.name),
        "mediaType": .string(file.mediaType.rawValue), "size": .int(file.size),
      ]
      if file.isCover { fields["asCover"] = true }
      return Item(fields: fields)
    }
  }

  func wasUsed(_ id: ItemID) -> Bool { board.contains(id) || conflicts.removedIDs.contains(id) }

  /// One step for each run of moved items that lie side by side, anchored to items that stay.
  private func reversal(ofMoving moved: [ItemID], restoring inverses: [ItemID: Patch]) -> [Reversal]
  {
    let isMoved = Block(moved)
    return moved.compactMap { first in
      let previous = board.sibling(before: first)
      guard let parent = board.parent(of: first), !(previous.map { isMoved.contains($0) } ?? false)
      else { return nil }
      var (run, next) = ([first], board.sibling(after: first))
      while let item = next, isMoved.contains(item) {
        run.append(item)
        next = board.sibling(after: item)
      }
      let destination = Destination(
        in: parent, after: previous.map { .item($0) } ?? .top, before: next)
      var patches: [ItemID: Patch] = [:]
      if !inverses.isEmpty { for id in run { patches[id] = inverses[id] } }
      return .moveBack(run, to: destination, restoring: patches)
    }
  }
}
