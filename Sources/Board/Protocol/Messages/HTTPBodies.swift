import LiftboardCore
import LiftboardJSON

/// The body of `POST /api/boards/ID/ops`.
package struct PostedOp: Sendable, JSONReadable, JSONWritable {
  package let op: Op
  package let client: String?
  package let name: String

  package init(_ op: Op, client: String?, name: String) {
    self.op = op
    self.client = client
    self.name = name
  }

  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      try Op(json: json), client: try object.optional("client", as: Token.self)?.text,
      name: try object.optional("name", as: PersonName.self)?.text ?? PersonName.guest)
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      op.writeMembers(to: &$0)
      $0.member("client", ifPresent: client)
      $0.member("name", name)
    }
  }
}

/// The body of `POST /api/boards`.
package struct BoardRequest: Sendable, JSONReadable, JSONWritable {
  package let title: String

  package init(title: String) { self.title = title }

  package init(json: JSON) throws(JSONError) {
    title = try JSONObject(json: json).required("title")
    do { try Field.checkLine(title) } catch { throw error.inside("title") }
  }

  package func write(to writer: inout JSONWriter) { writer.object { $0.member("title", title) } }
}

/// A board's id and its three keys, which is the answer to making one.
package struct BoardKeys: Equatable, Sendable, JSONReadable, JSONWritable {
  package let id: String
  package var keys: [Role: String]

  package init(id: String, keys: [Role: String]) {
    self.id = id
    self.keys = keys
  }

  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(id: try object.required("id"), keys: try object.required("keys"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("id", id)
      $0.member("keys", keys)
    }
  }
}
