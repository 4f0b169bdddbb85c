import LiftboardCore
import LiftboardJSON

extension Coordinator {
  /// All of it lands, or none. Each block goes through the rules of a drop of new items, and its
  /// undo is that drop's. Also returns the comments to store.
  package func decide(_ insertion: Insertion) -> (decision: Decision, comments: [Comment]) {
    if let refusal = refusal(of: insertion) { return (.refusing(refusal), []) }
    var (draft, totals, ids) = (board, OpTotals(), insertion.ids)
    var steps = [decideAddingTags(of: insertion, ids: &ids)]
    for block in insertion.blocks {
      for change in steps.last?.changes ?? [] { draft.apply(change) }
      let step = Coordinator(self, on: draft).decide(
        block, of: insertion, ids: ids, totals: &totals)
      guard step.refusals.isEmpty else { return (Decision(refusals: step.refusals), []) }
      steps.append(step)
    }
    let decision = numberingNewCards(in: Decision(joining: steps), keepingAuthors: true)
    return (decision, comments(of: insertion, in: decision))
  }

  private func refusal(of insertion: Insertion) -> Refusal? {
    let roots = insertion.blocks.flatMap(\.items)
    guard !roots.isEmpty, roots.allSatisfy({ insertion.ids[$0] != nil }) else { return .gone }
    let textBytes = (roots + insertion.tags).reduce(0) {
      $0 + insertion.source.subtreeSize(of: $1).textBytes
    }
    guard textBytes <= Limits.copiedBytes, insertion.extraBytes <= Insertion.extraBytesLimit,
      insertion.comments.values.reduce(0, { $0 + $1.count }) <= Insertion.commentLimit
    else { return .copyTooLarge }
    guard hasRoom(forText: textBytes) else { return .tooMuchText }
    guard board.ids.count + insertion.ids.count <= Limits.boardItems else { return .boardFull }
    if insertion.comments.values.contains(where: { $0.count > Limits.cardComments }) {
      return .tooManyComments
    }
    return insertion.ids.values.contains(where: wasUsed) ? .exists : nil
  }

  /// Finds each label and person on the board, or else makes it, and notes its id in `ids`.
  private func decideAddingTags(of insertion: Insertion, ids: inout [ItemID: ItemID]) -> Decision {
    var known: [TagName: ItemID] = [:]
    for id in [.labels, .people].flatMap(board.children).reversed() {
      if let tag = board[id] { known[TagName(id, tag)] = id }
    }
    var decision = Decision()
    var arriving: [ItemID: [ItemID]] = [:]
    for old in insertion.tags {
      guard let tag = insertion.source[old] else { continue }
      if let same = known[TagName(old, tag)] {
        ids[old] = same
        continue
      }
      let id = old.account.map { board.person(of: $0, notAmong: conflicts.removedIDs) } ?? ids[old]
      guard let id else { continue }
      (ids[old], known[TagName(old, tag)]) = (id, id)
      if !board.contains(id) { decision.changes.append(.put(id, fields: tag.fields)) }
      arriving[tag.kind == .label ? .labels : .people, default: []].append(id)
      decision.reversal.append(.unmake(id))
    }
    for root in [ItemID.labels, .people] {
      guard let tags = arriving[root] else { continue }
      decision.changes.append(.place(tags, in: root, after: board.lastChild(of: root)))
    }
    return decision
  }

  private func decide(
    _ block: Insertion.Block, of insertion: Insertion, ids: [ItemID: ItemID],
    totals: inout OpTotals
  ) -> Decision {
    let (source, container) = (insertion.source, block.destination.container)
    func fields(of id: ItemID) -> JSONObject {
      var fields = (source[id]?.fields ?? [:]).replacingTags { ids[$0] }
      // These mean something only on the board that it comes from.
      for name in ["origin", "votes", "repeat"] { fields[name] = nil }
      fields["comments"] = insertion.comments[id].map { .int($0.count) }
      return fields
    }
    let above = ([container] + board.ancestors(of: container)).count { board[$0]?.kind == .card }
    let levels = block.items.map { source.subtreeSize(of: $0).cardLevels }.max() ?? 0
    guard above == 0 || above + levels <= Limits.cardLevels else { return .refusing(.tooDeep) }

    let roots = block.items.compactMap { id in
      ids[id].map { DropItem.new($0, fields: fields(of: id)) }
    }
    var decision = decide(Drop(roots, to: block.destination), base: board.seq, totals: &totals)
    for old in block.items.flatMap(source.subtree) where source.childCount(of: old) > 0 {
      let children = source.children(of: old).compactMap { old in ids[old].map { (old, $0) } }
      guard let parent = ids[old], !children.isEmpty else { continue }
      decision.changes += children.map { .put($1, fields: fields(of: $0)) }
      decision.changes.append(.place(children.map(\.1), in: parent, after: nil))
    }
    return decision
  }

  /// They get their ids in the order of the cards' `put`s, which is how a replay finds them again.
  private func comments(of insertion: Insertion, in decision: Decision) -> [Comment] {
    var byNewID: [ItemID: [Comment]] = [:]
    for (old, comments) in insertion.comments { byNewID[insertion.ids[old] ?? old] = comments }
    var all: [Comment] = []
    for case .put(let card, _) in decision.changes {
      for old in byNewID[card] ?? [] {
        all.append(
          Comment(
            id: Insertion.commentID(all.count, insertedAt: board.seq + 1), card: card,
            author: old.author, account: old.account, at: old.at, text: old.text,
            edited: old.edited))
      }
    }
    return all
  }
}

/// What makes a label or a person the same on two boards.
private enum TagName: Hashable {
  case label(String)
  case untitledLabel(color: String?)
  case account(String)
  case guest(String)

  init(_ id: ItemID, _ tag: Item) {
    let title = tag.title.lowercased()
    if tag.kind == .label {
      self = title.isEmpty ? .untitledLabel(color: tag.fields["color"]?.string) : .label(title)
    } else {
      self = id.account.map(Self.account) ?? .guest(title)
    }
  }
}
