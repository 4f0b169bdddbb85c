import LiftboardCore
import LiftboardJSON

extension Comment: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      id: try object.required("id"), card: try object.required("item"),
      author: try object.required("name"), account: try object.optional("account"),
      at: try object.required("at"),
      text: try object.required("text"), edited: try object.optional("edited"))
  }

  package func write(to writer: inout JSONWriter) { writer.object(writeMembers) }

  package func writeMembers(to writer: inout JSONWriter) {
    writer.member("id", id)
    writer.member("item", card)
    writer.member("name", author)
    writer.member("account", ifPresent: account)
    writer.member("at", at)
    writer.member("text", text)
    writer.member("edited", ifPresent: edited)
  }
}

extension CommentChange: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      card: try object.required("item"), id: try object.required("id"),
      text: try object.optional("text"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("item", card)
      $0.member("id", id)
      $0.member("text", text)
    }
  }
}

/// The text of a comment, as a client sends it.
struct CommentText: JSONReadable {
  let text: String

  init(json: JSON) throws(JSONError) {
    text = try String(json: json)
    guard text.utf8.count <= Limits.commentBytes, !text.allSatisfy(\.isWhitespace) else {
      throw JSONError("must say something, in at most \(Limits.commentBytes >> 10) KB")
    }
  }
}
