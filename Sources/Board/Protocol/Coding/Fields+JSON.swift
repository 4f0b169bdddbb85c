import LiftboardCore
import LiftboardJSON

/// An edit's `fields`, each one known and valid.
struct EditedFields: JSONReadable {
  var fields = JSONObject()

  init(json: JSON) throws(JSONError) {
    for (name, value) in try JSONObject(json: json) {
      guard let field = Field(rawValue: name) else {
        throw JSONError("is not a field that a client can set").inside(name)
      }
      do { fields[name] = try field.validated(value) } catch { throw error.inside(name) }
    }
  }
}

/// The `fields` of a new item.
struct NewFields: JSONReadable {
  var fields = JSONObject()

  init(json: JSON) throws(JSONError) {
    var sent = try JSONObject(json: json)
    let kind = Item.Kind(rawValue: try sent.required("kind"))
    guard [.card, .list, .label, .person].contains(kind) else {
      throw JSONError("must be `list`, `card`, `label` or `person`").inside("kind")
    }
    sent["kind"] = nil
    fields["kind"] = .string(kind.rawValue)
    for (name, value) in try EditedFields(json: .object(sent)).fields where !value.isNull {
      guard let field = Field(rawValue: name), field.belongs(to: kind), field != .cover else {
        throw JSONError("is not a field of a new \(kind.rawValue)").inside(name)
      }
      fields[name] = value
    }
  }
}

/// An edit's `add` or `remove`: ids by the name of their set.
struct SetMembers: JSONReadable {
  var sets = JSONObject()

  init(json: JSON) throws(JSONError) {
    for (name, ids) in try JSONObject(json: json) {
      guard name == "files" || Field(rawValue: name)?.isSet == true else {
        throw JSONError("is not a set").inside(name)
      }
      do { sets[name] = try Field.validatedIDs(ids) } catch { throw error.inside(name) }
    }
  }
}
