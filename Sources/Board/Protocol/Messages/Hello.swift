import LiftboardJSON

/// A client's first message.
package struct Hello: Equatable, Sendable {
  package static let version = 1

  package var key: String
  /// The client's own secret. Without one, it is a new client each time.
  package var client: String?
  package var name: String
  package var since: Position?
  /// The colour that a guest has had before.
  package var color: Int?
  /// Without it, the client is sent everything.
  package var attention: Attention?

  package init(key: String, client: String?, name: String, since: Position? = nil) {
    self.key = key
    self.client = client
    self.name = name
    self.since = since
  }

  init(_ object: JSONObject) throws(JSONError) {
    guard try object.required("protocol") == Self.version else {
      throw JSONError("must be \(Self.version), which this server speaks").inside("protocol")
    }
    self.init(
      key: try object.optional("key") ?? "",
      client: try object.optional("client", as: Token.self)?.text,
      name: try object.optional("name", as: PersonName.self)?.text ?? PersonName.guest,
      since: try object.optional("since"))
    color = object["color"]?.int.flatMap { (0..<Peer.colorCount).contains($0) ? $0 : nil }
    attention = try object.optional("attention")
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "hello")
    writer.member("protocol", Self.version)
    writer.member("key", key)
    writer.member("client", ifPresent: client)
    writer.member("name", name)
    writer.member("since", ifPresent: since)
    writer.member("color", ifPresent: color)
    writer.member("attention", ifPresent: attention)
  }
}

/// A point in a board's history.
public struct Position: Equatable, Sendable {
  public package(set) var history: String
  public package(set) var seq: Int

  package init(history: String, seq: Int) {
    self.history = history
    self.seq = seq
  }
}

extension Position: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(history: try object.required("history"), seq: try object.required("seq"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("history", history)
      $0.member("seq", seq)
    }
  }
}
