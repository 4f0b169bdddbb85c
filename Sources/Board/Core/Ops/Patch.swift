import LiftboardJSON

/// A change to an item's fields. Its parts apply in the order of their declarations.
public struct Patch: Equatable, Sendable {
  /// New values, where `null` clears one.
  public var fields: JSONObject
  /// Members to add to each named set, as in `["labels": ["red"]]`.
  public var add: JSONObject
  /// The ids to take out of each named set.
  public var remove: JSONObject
  /// Single custom fields, as in `["custom": ["Cost": "3", "Owner": .null]]`.
  public var merge: JSONObject

  public init(
    fields: JSONObject = [:], add: JSONObject = [:], remove: JSONObject = [:],
    merge: JSONObject = [:]
  ) {
    self.fields = fields
    self.add = add
    self.remove = remove
    self.merge = merge
  }

  /// Reads one that was validated when it was stored.
  package init(stored object: JSONObject) {
    func part(_ name: String) -> JSONObject { object[name]?.object ?? [:] }
    self.init(
      fields: part("fields"), add: part("add"), remove: part("remove"), merge: part("merge"))
  }

  public var isEmpty: Bool { fields.isEmpty && add.isEmpty && remove.isEmpty && merge.isEmpty }

  /// The parts that have something in them, by their names in the protocol.
  package var parts: JSONObject {
    let all = [("fields", fields), ("add", add), ("remove", remove), ("merge", merge)]
    return JSONObject(members: all.filter { !$0.1.isEmpty }.map { ($0.0, .object($0.1)) })
  }

  package var fieldNames: [String] { [fields, add, remove, merge].joined().map(\.name) }

  package var customFields: JSONObject { merge["custom"]?.object ?? [:] }

  package func applied(to item: Item) -> Item {
    var item = item
    item.fields.merge(fields)
    for (name, _) in [add, remove].joined() {
      let old = item.members(of: name)
      let new = old.union(add.members(of: name)).subtracting(remove.members(of: name))
      if new != old { item.fields[name] = new.isEmpty ? nil : .array(new) }
    }
    if !customFields.isEmpty {
      let old = item.fields["custom"]?.object ?? [:]
      var new = old
      new.merge(customFields)
      if new != old { item.fields["custom"] = new.isEmpty ? nil : .object(new) }
    }
    if fields["cover"] == nil, remove["files"] != nil, !item.hasCoverAmongFiles {
      item.fields["cover"] = nil
    }
    return item
  }

  /// One patch that does what this one and then `next` do.
  package func followed(by next: Patch) -> Patch {
    var both = self
    for (name, value) in next.fields {
      both.fields[name] = value
      (both.add[name], both.remove[name], both.merge[name]) = (nil, nil, nil)
    }
    for (name, _) in [next.add, next.remove].joined() {
      let (added, removed) = (next.add.members(of: name), next.remove.members(of: name))
      both.add.set(name, to: both.add.members(of: name).union(added).subtracting(removed))
      both.remove.set(name, to: both.remove.members(of: name).subtracting(added).union(removed))
    }
    if !next.customFields.isEmpty {
      let members = Array(both.customFields) + next.customFields
      both.merge["custom"] = .object(JSONObject(members: members).withoutRepeats)
    }
    return both
  }
}

extension Item {
  package func members(of name: String) -> [JSON] { fields.members(of: name) }

  package var hasCoverAmongFiles: Bool {
    fields["cover"].map { cover in members(of: "files").contains { $0["id"] == cover } } ?? true
  }
}

extension JSONObject {
  package func members(of name: String) -> [JSON] { self[name]?.array ?? [] }

  fileprivate mutating func set(_ name: String, to members: [JSON]) {
    self[name] = members.isEmpty ? nil : .array(members)
  }
}

extension JSON {
  /// A member of a set is an id, or a file's entry, which has one.
  package var memberID: String { string ?? self["id"]?.string ?? "" }
}

extension [JSON] {
  package func subtracting(_ others: [JSON]) -> [JSON] {
    guard !others.isEmpty else { return self }
    let ids = Set(others.map(\.memberID))
    return filter { !ids.contains($0.memberID) }
  }

  fileprivate func union(_ others: [JSON]) -> [JSON] { self + others.subtracting(self) }
}
