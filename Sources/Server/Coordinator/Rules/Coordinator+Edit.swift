import LiftboardCore
import LiftboardJSON
import LiftboardWording

extension Coordinator {
  /// Rule 6.
  func decide(_ edit: Edit, base: Int) -> Decision {
    guard let item = board[edit.item] else { return .refusing(.gone.of(edit.item)) }
    if let refusal = misfit(edit, item) ?? conflict(edit, item, base: base) {
      return .refusing(refusal.of(edit.item))
    }
    let edited = edit.applied(to: item)
    var patch = JSONObject()
    var inverse = Edit(edit.item)
    for name in edit.fieldNames + ["cover"] where !item.has(edited.fields[name], as: name) {
      patch[name] = edited.fields[name] ?? .null
      if edit.fields[name] != nil || name == "cover" {
        inverse.fields[name] = item.fields[name] ?? .null
      } else {
        // A set is put back member by member, so that an undo keeps what others added since.
        let (old, new) = (item.members(of: name), edited.members(of: name))
        inverse.add[name] = .array(old.subtracting(new))
        inverse.remove[name] = .array(new.subtracting(old).map { .string($0.memberID) })
      }
    }
    guard !patch.isEmpty else { return .nothingToDo }
    if let refusal = refusal(ofPatch: patch, to: item, at: edit.item) {
      return .refusing(refusal.of(edit.item))
    }
    return Decision(
      changes: [.put(edit.item, fields: patch)], reversal: [.revert(inverse)], tookAny: true)
  }

  private func misfit(_ edit: Edit, _ item: Item) -> Refusal? {
    let foreign = edit.fieldNames.first { name in
      !(Field(rawValue: name)?.belongs(to: item.kind) ?? (name == "files" && item.kind == .card))
    }
    return foreign.map { noSuchField($0, on: edit.item) }
  }

  private func conflict(_ edit: Edit, _ item: Item, base: Int) -> Refusal? {
    for (name, value) in edit.fields where !item.has(value, as: name) {
      let writers = conflicts.writes[edit.item]?.edited[name]
      if let other = writers?.lastAuthor(otherThan: peer, since: base) {
        return edited(edit.item, field: name, by: other)
      }
    }
    return nil
  }

  /// Why the item may not become what the patch makes of it. Only what changes is checked.
  private func refusal(ofPatch patch: JSONObject, to item: Item, at id: ItemID) -> Refusal? {
    var patched = item
    let addedBytes = patched.merge(patch)
    if patch["cover"] != nil || patch["files"] != nil, !patched.hasCoverAmongFiles {
      return .misfit(.foreignCover)
    }
    let sets = [Field.labels, .assignees].map { patched.members(of: $0.rawValue) }
    if sets.contains(where: { $0.count > Limits.setMembers }) { return .setTooLarge }
    guard hasRoom(forFiles: patched.fileCount - item.fileCount, on: id) else {
      return .tooManyFiles
    }
    return hasRoom(forText: addedBytes) ? nil : .tooMuchText
  }
}

extension Edit {
  fileprivate var fieldNames: [String] { [fields, add, remove].joined().map(\.name) }

  fileprivate func applied(to item: Item) -> Item {
    var item = item
    item.fields.merge(fields)
    for (name, _) in [add, remove].joined() {
      let old = item.members(of: name)
      let new = (old + (add[name]?.array ?? []).subtracting(old))
        .subtracting(remove[name]?.array ?? [])
      if new != old { item.fields[name] = new.isEmpty ? nil : .array(new) }
    }
    if fields["cover"] == nil, remove["files"] != nil, !item.hasCoverAmongFiles {
      item.fields["cover"] = nil
    }
    return item
  }
}

extension Item {
  fileprivate func members(of name: String) -> [JSON] { fields[name]?.array ?? [] }

  fileprivate var hasCoverAmongFiles: Bool {
    fields["cover"].map { cover in members(of: "files").contains { $0["id"] == cover } } ?? true
  }

  /// Whether the field has this value already. Absent equals `null`, and a set has no order.
  fileprivate func has(_ value: JSON?, as name: String) -> Bool {
    guard Field(rawValue: name)?.isSet == true, let old = fields[name]?.array,
      let new = value?.array
    else { return (fields[name] ?? .null) == (value ?? .null) }
    return old.count == new.count && old.subtracting(new).isEmpty
  }
}

extension JSON {
  /// A member of a set is an id, or a file's entry, which has one.
  fileprivate var memberID: String { string ?? self["id"]?.string ?? "" }
}

extension [JSON] {
  fileprivate func subtracting(_ others: [JSON]) -> [JSON] {
    guard !others.isEmpty else { return self }
    let ids = Set(others.map(\.memberID))
    return filter { !ids.contains($0.memberID) }
  }
}
