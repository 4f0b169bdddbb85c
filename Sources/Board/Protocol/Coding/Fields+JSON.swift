import LiftboardCore
import LiftboardJSON

/// The `fields` of a new item.
struct NewFields: JSONReadable {
  var fields = JSONObject()

  init(json: JSON) throws(JSONError) {
    let sent = try JSONObject(json: json)
    let kind = Item.Kind(rawValue: try sent.required("kind"))
    guard [.card, .list, .label, .person, .view].contains(kind) else {
      throw JSONError("must be `list`, `card`, `label`, `person` or `view`").inside("kind")
    }
    fields["kind"] = .string(kind.rawValue)
    for (name, sentValue) in sent where name != "kind" {
      let value: JSON
      do { value = try Field.validated(named: name, sentValue) } catch { throw error.inside(name) }
      guard value.isNull || (Field(rawValue: name)?.belongs(to: kind) == true && name != "cover")
      else { throw JSONError("is not a field of a new \(kind.rawValue)").inside(name) }
      fields[name] = value.isNull ? nil : value
    }
  }
}
