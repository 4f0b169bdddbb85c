import LiftboardCore
import LiftboardJSON
import LiftboardWording

/// What a patch does to one item.
struct Revision {
  /// The item afterwards.
  let item: Item
  /// The fields that differ, as a `put` has them.
  private(set) var put = JSONObject()
  private(set) var inverse = Patch()

  init(_ patch: Patch, of old: Item) {
    item = patch.applied(to: old)
    for name in patch.fieldNames + ["cover"] where !old.has(item.fields[name], as: name) {
      put[name] = item.fields[name] ?? .null
      // Sets and custom fields are put back part by part, so that an undo keeps what others added.
      if patch.fields[name] != nil || name == "cover" {
        inverse.fields[name] = old.fields[name] ?? .null
      } else if name == "custom" {
        inverse.merge[name] = .object(old.customFields(differingIn: item))
      } else {
        let (before, after) = (old.members(of: name), item.members(of: name))
        inverse.add[name] = .array(before.subtracting(after))
        inverse.remove[name] = .array(after.subtracting(before).map { .string($0.memberID) })
      }
    }
  }
}

extension Coordinator {
  enum EditOutcome {
    case taken(Revision)
    case refused(Refusal)

    var revision: Revision? { if case .taken(let revision) = self { revision } else { nil } }
    var refusal: Refusal? { if case .refused(let refusal) = self { refusal } else { nil } }
  }

  /// Rule 6.
  func decide(_ edit: Edit, base: Int, totals: inout OpTotals) -> Decision {
    var decision = Decision()
    for id in edit.items {
      let outcome = board[id].map { check(edit.patch, on: $0, id, since: base, totals: &totals) }
      switch outcome ?? .refused(.gone) {
      case .refused(let refusal):
        decision.refusals.append(refusal.of(id))
      case .taken(let revision):
        decision.tookAny = true
        guard !revision.put.isEmpty else { continue }
        decision.changes.append(.put(id, fields: revision.put))
        decision.reversal.append(.revert(id, revision.inverse))
        if revision.put["showAuthors"] == true { decision.changes += namingEarlierAuthors() }
      }
    }
    return decision
  }

  /// - Parameters:
  ///   - patch: what is asked for.
  ///   - item: an item on the board, or one that a drop would make.
  ///   - id: the id that it has, or that of the item that it copies.
  ///   - base: nil if nothing can conflict with the patch.
  ///   - totals: gets the patch's cost.
  func check(_ patch: Patch, on item: Item, _ id: ItemID, since base: Int?, totals: inout OpTotals)
    -> EditOutcome
  {
    if let refusal = misfit(patch, item, id) { return .refused(refusal) }
    guard totals.charge(patch, on: item) else { return .refused(.editTooLarge) }
    if let base, let refusal = conflict(patch, item, id, base: base) { return .refused(refusal) }
    let revision = Revision(patch, of: item)
    if let refusal = refusal(of: revision, to: item, id) { return .refused(refusal) }
    var patched = item
    let addedBytes = patched.merge(revision.put)
    guard addedBytes <= 0 || hasRoom(forText: totals.addedBytes + addedBytes) else {
      return .refused(.tooMuchText)
    }
    totals.addedBytes += addedBytes
    return .taken(revision)
  }

  private func misfit(_ patch: Patch, _ item: Item, _ id: ItemID) -> Refusal? {
    let foreign = patch.fieldNames.first { name in
      !(Field(rawValue: name)?.belongs(to: item.kind) ?? (name == "files" && item.kind == .card))
    }
    return foreign.map { noSuchField($0, on: id) }
  }

  private func conflict(_ patch: Patch, _ item: Item, _ id: ItemID, base: Int) -> Refusal? {
    guard let writes = conflicts.writes[id] else { return nil }
    for (name, value) in patch.fields where !item.has(value, as: name) {
      if let other = writes.edited[name]?.lastAuthor(otherThan: peer, since: base) {
        return edited(id, field: name, by: other)
      }
    }
    guard !patch.customFields.isEmpty,
      writes.edited["custom"]?.lastAuthor(otherThan: peer, since: base) != nil
    else { return nil }
    for (name, _) in item.customFields(differingIn: Patch(merge: patch.merge).applied(to: item)) {
      if let other = writes.lastAuthor(ofCustomField: name, otherThan: peer, since: base) {
        return edited(id, field: name.shortened, by: other)
      }
    }
    return nil
  }

  /// Why the item may not become what the revision makes of it. Only what changes is checked.
  private func refusal(of revision: Revision, to old: Item, _ id: ItemID) -> Refusal? {
    let (new, put) = (revision.item, revision.put)
    if put["cover"] != nil || put["files"] != nil, !new.hasCoverAmongFiles {
      return .misfit(.foreignCover)
    }
    if ["labels", "assignees"].contains(where: { put.members(of: $0).count > Limits.setMembers }) {
      return .setTooLarge
    }
    if let custom = put["custom"]?.object,
      custom.count > Limits.setMembers
        || custom.textBytes > max(Limits.customBytes, old.fields["custom"]?.textBytes ?? 0)
    {
      return .customTooLarge
    }
    return hasRoom(forFiles: new.fileCount - old.fileCount, on: id) ? nil : .tooManyFiles
  }
}

extension Item {
  /// Whether the field has this value already. Absent equals `null`, and a set has no order.
  fileprivate func has(_ value: JSON?, as name: String) -> Bool {
    guard Field(rawValue: name)?.isSet == true, let old = fields[name]?.array,
      let new = value?.array
    else { return (fields[name] ?? .null) == (value ?? .null) }
    return old.count == new.count && old.subtracting(new).isEmpty
  }

  /// Its own value, or `null`, for each custom field in which the two differ.
  func customFields(differingIn other: Item) -> JSONObject {
    (other.fields["custom"]?.object ?? [:]).patch(toMake: fields["custom"]?.object ?? [:])
  }
}
