import LiftboardJSON

extension Patch {
  /// In a list's effects, it stands for the person who drops.
  package static let dropper: JSON = "$me"

  /// Reads the members `fields`, `add`, `remove` and `merge` as a client sent them.
  package init(validating object: JSONObject) throws(JSONError) {
    func part(_ name: String, _ validated: (String, JSON) throws(JSONError) -> JSON)
      throws(JSONError) -> JSONObject
    {
      var part = JSONObject()
      for (field, value) in try object.optional(name, as: JSONObject.self) ?? [:] {
        do { part[field] = try validated(field, value) } catch {
          throw error.inside(field).inside(name)
        }
      }
      return part
    }
    self.init(
      fields: try part("fields", Field.validated(named:_:)), add: try part("add", Self.members),
      remove: try part("remove", Self.members), merge: try part("merge", Self.names))
    guard add["files"] == nil else {
      throw JSONError("come only by a promise and an upload").inside("files").inside("add")
    }
  }

  /// How many days ahead a `due` such as `+3` is. Only a list's effects have those.
  package var daysUntilDue: Int? {
    guard let text = fields["due"]?.string, text.utf8.first == UInt8(ascii: "+") else { return nil }
    return Int(text).flatMap { (0...Limits.daysAhead).contains($0) ? $0 : nil }
  }

  /// A list's `onEnter` or `onLeave`, as it is to be stored.
  static func validatedEffects(_ value: JSON) throws(JSONError) -> JSON {
    var sent = Patch(stored: try JSONObject(json: value))
    guard value.encoded().count <= Limits.effectBytes else {
      throw JSONError("must be at most \(Limits.effectBytes >> 10) KB")
    }
    // Checked first, since a list's own fields could nest further effects.
    let isSettable = { (name: String) in Field(rawValue: name)?.canBeAnEffect == true }
    if let name = sent.fieldNames.first(where: { !isSettable($0) }) {
      throw JSONError("cannot change a card's `\(name.shortened)`")
    }
    var object = try JSONObject(json: value)
    if let name = object.first(where: { !["fields", "add", "remove", "merge"].contains($0.name) }) {
      throw JSONError("is not `fields`, `add`, `remove` or `merge`").inside(name.name)
    }
    let relativeDue = sent.daysUntilDue.map { JSON.string("+\($0)") }
    if relativeDue != nil {
      sent.fields["due"] = .null
      object["fields"] = .object(sent.fields)
    }
    var patch = try Patch(validating: object)
    if let relativeDue { patch.fields["due"] = relativeDue }
    return .object(patch.parts)
  }

  private static func members(of name: String, _ ids: JSON) throws(JSONError) -> JSON {
    guard name == "files" || Field(rawValue: name)?.isSet == true else {
      throw JSONError("is not a set")
    }
    return try Field.validatedIDs(ids)
  }

  private static func names(of name: String, _ values: JSON) throws(JSONError) -> JSON {
    guard name == Field.custom.rawValue else { throw JSONError("cannot be merged") }
    return .object(try Field.customFields(JSONObject(json: values), allowingNull: true))
  }
}
