import LiftboardCore
import LiftboardJSON

extension Coordinator {
  /// Rule 8.
  func decideUndoing(_ entry: UndoTarget?) -> Decision {
    guard let entry else { return .refusing(.nothingToUndo) }
    guard !entry.reversal.isEmpty else { return .refusing(.deletedForGood) }
    let steps = resolvingUploads(in: entry.reversal)

    // Each step sees the board as the steps before it leave it. A copy of a board shares all but
    // the pages that change.
    var draft = board
    // Taking an edit back may cost more than making it did, since it writes the old values.
    var totals = OpTotals(editLimit: Limits.editedBytes * 4)
    var parts: [Decision] = []
    for step in steps {
      for change in parts.last?.changes ?? [] { draft.applyToDraft(change) }
      parts.append(Coordinator(self, on: draft).decide(step, base: entry.seq, totals: &totals))
    }
    return Decision(joining: parts)
  }

  private func decide(_ step: Reversal, base: Int, totals: inout OpTotals) -> Decision {
    switch step {
    case .moveBack(let items, let oldPlace, let patches):
      let place = oldPlace.map { board.isArchived($0.container) ? Destination(in: .archive) : $0 }
      return decideUndoing(
        moving: items, to: place, restoring: patches, base: base, totals: &totals)
    case .revert(let item, let patch):
      return decide(Edit([item], patch), base: base, totals: &totals)
    case .uncomment(let card, let id):
      return decideUncommenting(card, id: id)
    case .vote(let vote):
      return decide(vote)
    case .unmake(let item):
      guard let kind = board[item]?.kind else { return .refusing(.gone.of(item)) }
      if kind == .placeholder || kind == .view { return decideDeleting([item], base: base) }
      if let refusal = conflict(under: item, since: base) { return .refusing(refusal.of(item)) }
      return decideUndoing(
        moving: [item], to: Destination(in: .archive), base: base, totals: &totals)
    }
  }

  private func decideUndoing(
    moving items: [ItemID], to place: Destination?, restoring patches: [ItemID: Patch] = [:],
    base: Int, totals: inout OpTotals
  ) -> Decision {
    var drop = Drop(items.map { .move($0) }, to: place)
    drop.runsEffects = false
    return decide(drop, restoring: patches, base: base, totals: &totals)
  }

  /// Turns the unmaking of each placeholder that became a card's file into an edit that removes the
  /// file. Since each edit repeats all of a card's files, a card gets one edit for its plain files
  /// and one for those that became its cover.
  private func resolvingUploads(in steps: [Reversal]) -> [Reversal] {
    struct Group: Hashable {
      let card: ItemID
      let restoresCover: Bool
    }
    var resolved: [Reversal] = []
    var groups: [Group: (position: Int, edits: [Patch])] = [:]
    for step in steps {
      guard case .unmake(let item) = step, !board.contains(item),
        case .revert(let card, let edit) = conflicts.uploads[item]?.first
      else {
        resolved.append(step)
        continue
      }
      let group = Group(card: card, restoresCover: edit.fields["cover"] != nil)
      if groups[group] == nil { resolved.append(step) }
      groups[group, default: (resolved.count - 1, [])].edits.append(edit)
    }
    let removed = Set(groups.values.flatMap(\.edits).flatMap(\.removedFiles))
    for (group, (position, edits)) in groups {
      var edit = Patch()
      edit.remove["files"] = .array(edits.flatMap(\.removedFiles).map(JSON.string))
      // One upload's old cover may be the file of another.
      edit.fields["cover"] = edits.compactMap { $0.fields["cover"]?.string }
        .first { !removed.contains($0) }.map(JSON.string)
      resolved[position] = .revert(group.card, edit)
    }
    return resolved
  }
}

extension Patch {
  fileprivate var removedFiles: [String] { remove["files"]?.array?.compactMap(\.string) ?? [] }
}

extension Board {
  /// Removing an id would copy the table of all ids. No later step names a cancelled placeholder,
  /// so it is enough to take it out of its container.
  fileprivate mutating func applyToDraft(_ change: Change) {
    guard case .remove(let ids) = change else { return apply(change) }
    for id in ids { detach(id) }
  }
}
