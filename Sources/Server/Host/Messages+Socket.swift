import LiftboardProtocol
import LiftboardWebSocket

extension ClientMessage {
  package init(_ payload: [UInt8], isText: Bool) throws(ErrorMessage) {
    guard isText else { throw ErrorMessage(.badMessage, "A message must be text, not binary.") }
    self = try ErrorMessage.reading(payload)
  }
}

extension OutgoingMessage {
  package convenience init(_ message: ServerMessage) { self.init(message.encoded()) }
}
