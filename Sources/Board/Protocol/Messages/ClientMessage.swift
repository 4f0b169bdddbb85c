import LiftboardCore
import LiftboardJSON

/// What a client sends over its socket.
package enum ClientMessage: Equatable, Sendable {
  case hello(Hello)
  case op(Op)
  case lift(Lift)
  case hover(Hover)
  case release
  case point(Point)
  case status(PeerStatus)
  case attention(Attention)
  case rename(String)
  /// Asks for a `pong`, since a page cannot see the WebSocket's own pings.
  case ping
}

extension ClientMessage: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    switch try object.required("type", as: String.self) {
    case "hover": self = .hover(try Hover(object))
    case "point": self = .point(try Point(object))
    case "status": self = .status(try PeerStatus(message: object))
    case "attention": self = .attention(try Attention(json: json))
    case "op": self = .op(try Op(json: json))
    case "lift": self = .lift(try Lift(object))
    case "release": self = .release
    case "hello": self = .hello(try Hello(object))
    case "rename": self = .rename(try object.required("name", as: PersonName.self).text)
    case "ping": self = .ping
    default: throw JSONError("is not a message of protocol \(Hello.version)").inside("type")
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      switch self {
      case .hello(let hello): hello.writeMembers(to: &$0)
      case .op(let op): op.writeMembers(to: &$0)
      case .lift(let lift): lift.writeMembers(to: &$0)
      case .hover(let hover): hover.writeMembers(to: &$0)
      case .release: $0.member("type", "release")
      case .ping: $0.member("type", "ping")
      case .point(let point):
        $0.member("type", "point")
        $0.member("at", point.pointer)
        $0.member("anchor", ifPresent: point.anchor)
      case .status(let status):
        $0.member("type", "status")
        $0.member("status", status)
      case .attention(let attention):
        $0.member("type", "attention")
        attention.writeMembers(to: &$0)
      case .rename(let name):
        $0.member("type", "rename")
        $0.member("name", name)
      }
    }
  }
}
