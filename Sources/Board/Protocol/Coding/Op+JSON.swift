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
      writer.member("to", ifPresent: drop.destination)
      writer.member("edit", ifPresent: drop.edit)
      writer.member("today", ifPresent: drop.today?.description)
    case .edit(let edit):
      if edit.items.count == 1 {
        writer.member("item", edit.items[0])
      } else {
        writer.member("items", edit.items)
      }
      edit.patch.writeMembers(to: &writer)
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
    case .editComment(let card, let id, let text):
      writer.member("item", card)
      writer.member("comment", id)
      writer.member("text", text)
    case .vote(let vote):
      vote.writeMembers(to: &writer)
    }
  }
}

extension Op.Action {
  fileprivate init(_ object: JSONObject) throws(JSONError) {
    switch try object.required("kind", as: String.self) {
    case "drop":
      self = .drop(try Drop(object))
    case "edit":
      self = .edit(try Edit(object))
    case "delete":
      self = .delete(try object.items(identifiedBy: \.self))
    case "undo":
      self = .undo(try object.required("op", as: Token.self).text)
    case "comment":
      self = .comment(
        on: try object.required("item"), try object.required("text", as: CommentText.self).text)
    case "uncomment":
      self = .uncomment(try object.required("item"), id: try object.required("comment"))
    case "editComment":
      self = .editComment(
        try object.required("item"), id: try object.required("comment"),
        try object.required("text", as: CommentText.self).text)
    case "vote":
      self = .vote(try Vote(object))
    default:
      throw JSONError(
        "must be `drop`, `edit`, `delete`, `undo`, `comment`, `uncomment`, `editComment` or `vote`"
      ).inside("kind")
    }
  }
}

extension Drop {
  fileprivate init(_ object: JSONObject) throws(JSONError) {
    let items: [DropItem] = try object.items(identifiedBy: \.landingID)
    let edit: Patch? = try object.optional("edit")
    let mayStay = edit != nil && items.allSatisfy(\.isMove)
    self.init(
      items,
      to: mayStay ? try object.optional("to") : try object.required("to", as: Destination.self),
      edit: edit)
    guard let text: String = try object.optional("today") else { return }
    guard case .day(let day) = DueDate(text) else {
      throw JSONError("must be a date like 2027-03-01").inside("today")
    }
    today = day
  }
}

extension Edit {
  fileprivate init(_ object: JSONObject) throws(JSONError) {
    // The first release ignored `items` beside an `item`.
    let isMany = (object["item"] ?? .null).isNull && object["items"] != nil
    self.init(
      isMany ? try object.items(identifiedBy: \.self) : [try object.required("item")],
      try Patch(validating: object))
  }
}

extension Vote {
  package init(_ object: JSONObject) throws(JSONError) {
    self.init(
      by: try object.required("person"), on: try object.optional("on"),
      off: try object.optional("off"))
    guard on != off else { throw JSONError("must have `on` or `off`, or two different cards") }
  }

  package func writeMembers(to writer: inout JSONWriter) {
    writer.member("person", person)
    writer.member("on", ifPresent: on)
    writer.member("off", ifPresent: off)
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
    case .editComment: "editComment"
    case .vote: "vote"
    }
  }
}
