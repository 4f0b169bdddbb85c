import LiftboardCore
import LiftboardJSON

/// What the server sends over a socket.
package enum ServerMessage: Equatable, Sendable {
  /// Has no snapshot if the client is resuming.
  case welcome(Welcome, Snapshot?)
  case events([Event])
  case result(OpResult)
  case presence(PresenceUpdate)
  case error(ErrorMessage)
  /// Replaces the token of `welcome` before it expires.
  case fileToken(String)
  /// How many unread notices the account has now.
  case inbox(unread: Int)
  case pong
  /// A message from a later server, which a client ignores.
  case unknown(type: String)

  /// An `events` message around events that are encoded already.
  package static func events(encoded events: ArraySlice<[UInt8]>) -> [UInt8] {
    JSONWriter.object { writer in
      writer.member("type", "events")
      writer.name("events")
      writer.array { for event in events { $0.raw(event) } }
    }
  }
}

extension ServerMessage: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    switch try object.required("type", as: String.self) {
    case "presence": self = .presence(try PresenceUpdate(object))
    case "events": self = .events(try object.required("events"))
    case "result": self = .result(try OpResult(json: json))
    case "welcome": self = .welcome(try Welcome(object), try object.optional("board"))
    case "error": self = .error(try ErrorMessage(json: json))
    case "fileToken": self = .fileToken(try object.required("fileToken"))
    case "inbox": self = .inbox(unread: try object.required("unread"))
    case "pong": self = .pong
    case let type: self = .unknown(type: type)
    }
  }

  package func write(to writer: inout JSONWriter) {
    switch self {
    case .welcome(let welcome, let snapshot):
      writer.object {
        welcome.writeMembers(to: &$0)
        $0.member("board", ifPresent: snapshot)
      }
    case .events(let events): writer.raw(Self.events(encoded: events.map { $0.encoded() }[...]))
    case .result(let result): result.write(to: &writer)
    case .presence(let update): writer.object(update.writeMembers)
    case .error(let error): error.write(to: &writer)
    case .fileToken(let token):
      writer.object {
        $0.member("type", "fileToken")
        $0.member("fileToken", token)
      }
    case .inbox(let unread):
      writer.object {
        $0.member("type", "inbox")
        $0.member("unread", unread)
      }
    case .pong: writer.object { $0.member("type", "pong") }
    case .unknown(let type): writer.object { $0.member("type", type) }
    }
  }
}
