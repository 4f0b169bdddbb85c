import LiftboardCore
import LiftboardJSON

// Predicts what the server will do with an op, so that it can be shown at once. It checks none of
// the rules, since the server's answer replaces the prediction. `Tests/Vectors/predictions.json`
// holds this and the page's `predict.js` to the same results.

extension Board {
  /// The item that `block` would land behind if nobody else acted first, or nil for the top.
  public func landing(of block: [ItemID], at destination: Destination) -> ItemID? {
    func holds(_ anchor: ItemID) -> Bool {
      parent(of: anchor) == destination.container && !block.contains(anchor)
    }
    if destination.after == .top { return nil }
    if case .item(let anchor) = destination.after, holds(anchor) { return anchor }
    if let before = destination.before, holds(before) {
      return sequence(first: before, next: sibling(before:)).dropFirst().first(where: holds)
    }
    return child(of: destination.container, before: destination.index ?? .max, without: block)
  }

  /// Applies the likely outcome of an op, and returns the items that it touches.
  package mutating func predict(_ action: Op.Action) -> [ItemID] {
    switch action {
    case .drop(let drop):
      return predict(drop)
    case .edit(let edit):
      return predict(edit)
    case .vote(let vote):
      for change in vote.changes(on: self) { apply(change) }
      return vote.cards
    case .delete(let items):
      apply(.remove(items))
      return []
    case .undo:
      // Only the server knows an op's inverse.
      return []
    case .comment(let card, _), .uncomment(let card, _), .editComment(let card, _, _):
      return [card]
    }
  }

  private mutating func predict(_ edit: Edit) -> [ItemID] {
    edit.items.filter { id in
      guard let item = self[id] else { return false }
      apply(.put(id, fields: item.fields.patch(toMake: edit.patch.applied(to: item).fields)))
      return true
    }
  }

  private mutating func predict(_ drop: Drop) -> [ItemID] {
    let landed = drop.destination.map { land(drop, at: $0) } ?? drop.items.map(\.landingID)
    guard let patch = drop.edit else { return landed }
    _ = predict(Edit(landed.filter { self[$0]?.kind != .placeholder }, patch))
    return landed
  }

  private mutating func land(_ drop: Drop, at destination: Destination) -> [ItemID] {
    guard contains(destination.container) || destination.container == .views else { return [] }
    let moved = Set(drop.items.filter { $0.source == $0.landingID }.map(\.landingID))
    let above = [destination.container] + ancestors(of: destination.container)
    var block: [ItemID] = []
    for item in drop.items {
      let id = item.landingID
      if moved.contains(id) {
        let travelsWithParent = ancestors(of: id).contains(where: moved.contains)
        if contains(id), !id.isRoot, !above.contains(id), !travelsWithParent { block.append(id) }
      } else if !contains(id), let fields = fields(of: item) {
        apply(.put(id, fields: fields))
        block.append(id)
      }
    }
    let after = landing(of: block, at: destination)
    apply(.place(block, in: destination.container, after: after))
    return block
  }

  private static let neverCopied: Set = ["number", "comments", "votes", "repeat"]

  private func fields(of item: DropItem) -> JSONObject? {
    switch item {
    case .move(let source, _), .copy(let source, _):
      self[source].map { original in
        JSONObject(members: original.fields.filter { !Self.neverCopied.contains($0.name) })
      }
    case .new(_, let fields, _):
      fields
    case .promise(_, let file):
      [
        "kind": "placeholder", "title": .string(file.name),
        "mediaType": .string(file.mediaType.rawValue), "size": .int(file.size),
      ]
    }
  }
}
