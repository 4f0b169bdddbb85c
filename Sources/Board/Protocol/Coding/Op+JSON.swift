import LiftboardCore
import LiftboardJSON

extension Op: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      id: try object.required("id", as: Token.self).text, try Action(object),
      base: try object.optional("base", as: Count.self)?.value,
      history: try object.optional("history", as: Token.self)?.text)
  }

  package func write(to writer: inout JSONWriter) {
    writer.object(writeMembers)
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "op")
    writer.member("id", id)
    writer.member("history", ifPresent: history)
    writer.member("base", ifPresent: base)
    writer.member("kind", action.kind)
    switch action {
    case .drop(let drop):
      writer.member("items", drop.items)
      writer.member("to", drop.destination)
    case .edit(let edit):
      edit.writeMembers(to: &writer)
    case .delete(let items):
      writer.member("items", items)
    case .undo(let op):
      writer.member("op", op)
    case .comment(let card, let text):
      writer.member("item", card)
      writer.member("text", text)
    case .uncomment(let card, let id):
      writer.member("item", card)
      writer.member("comment", id)
    }
  }
}

extension Op.Action {
  fileprivate init(_ object: JSONObject) throws(JSONError) {
    switch try object.required("kind", as: String.self) {
    case "drop":
      self = .drop(Drop(try object.items(identifiedBy: \.landingID), to: try object.required("to")))
    case "edit":
      let edit = Edit(
        try object.required("item"),
        fields: try object.optional("fields", as: EditedFields.self)?.fields ?? [:],
        add: try object.optional("add", as: SetMembers.self)?.sets ?? [:],
        remove: try object.optional("remove", as: SetMembers.self)?.sets ?? [:])
      guard edit.add["files"] == nil else {
        throw JSONError("come only by a promise and an upload").inside("files").inside("add")
      }
      self = .edit(edit)
    case "delete":
      self = .delete(try object.items(identifiedBy: \.self))
    case "undo":
      self = .undo(try object.required("op", as: Token.self).text)
    case "comment":
      self = .comment(
        on: try object.required("item"), try object.required("text", as: CommentText.self).text)
    case "uncomment":
      self = .uncomment(try object.required("item"), id: try object.required("comment"))
    default:
      throw JSONError("must be `drop`, `edit`, `delete`, `undo`, `comment` or `uncomment`").inside(
        "kind")
    }
  }
}

extension Edit {
  package func writeMembers(to writer: inout JSONWriter) {
    writer.member("item", item)
    for (name, part) in [("fields", fields), ("add", add), ("remove", remove)] where !part.isEmpty {
      writer.member(name, part)
    }
  }
}

extension Op.Action {
  fileprivate var kind: String {
    switch self {
    case .drop: "drop"
    case .edit: "edit"
    case .delete: "delete"
    case .undo: "undo"
    case .comment: "comment"
    case .uncomment: "uncomment"
    }
  }
}
