import LiftboardCore
import LiftboardJSON
import LiftboardWording

extension Coordinator {
  /// Rule 6.
  func decide(_ edit: Edit, base: Int) -> Decision {
    guard let item = board[edit.item] else { return .refusing(.gone.of(edit.item)) }
    let edited = edit.applied(to: item)
    if let refusal = misfit(edit, item) ?? conflict(edit, item, base: base) ?? flaw(in: edited) {
      return .refusing(refusal.of(edit.item))
    }

    guard hasRoom(forText: edited.textBytes - item.textBytes) else {
      return .refusing(.tooMuchText.of(edit.item))
    }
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
    return Decision(
      changes: [.put(edit.item, fields: patch)], reversal: [.revert(inverse)], tookAny: true)
  }

  private func misfit(_ edit: Edit, _ item: Item) -> Refusal? {
    let stranger = edit.fieldNames.first { name in
      !(Field(rawValue: name)?.belongs(to: item.kind) ?? (name == "files" && item.kind == .card))
    }
    return stranger.map { noSuchField($0, on: edit.item) }
  }

  private func conflict(_ edit: Edit, _ item: Item, base: Int) -> Refusal? {
    for (name, value) in edit.fields where !item.has(value, as: name) {
      if let rival = conflicts.writes[edit.item]?.edited[name]?.rival(of: peer, since: base) {
        return edited(edit.item, field: name, by: rival)
      }
    }
    return nil
  }

  private func flaw(in item: Item) -> Refusal? {
    if !item.hasCoverAmongFiles { return .misfit(.foreignCover) }
    let sets = [Field.labels, .assignees].map { item.members(of: $0.rawValue) }
    return sets.contains { $0.count > Limits.setMembers } ? .setTooLarge : nil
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
    if fields["cover"] == nil, !item.hasCoverAmongFiles { item.fields["cover"] = nil }
    return item
  }
}

extension Item {
  fileprivate func members(of name: String) -> [JSON] { fields[name]?.array ?? [] }

  fileprivate var hasCoverAmongFiles: Bool {
    fields["cover"].map { cover in files.contains { $0.id == cover.string } } ?? true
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
    let ids = Set(others.map(\.memberID))
    return filter { !ids.contains($0.memberID) }
  }
}
