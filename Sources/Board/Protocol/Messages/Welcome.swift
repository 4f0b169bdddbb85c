import LiftboardCore
import LiftboardJSON

/// The server's answer to `hello`, apart from the board that it may carry.
package struct Welcome: Equatable, Sendable {
  /// The parts of the protocol that this server has, and that the first release had not.
  package static let features = [
    "links", "accounts", "numbers", "editMany", "dropEdit", "point", "past", "attention",
    "listEffects",
    "webhooks",
  ]

  package let peer: PeerID
  package let role: Role
  package let position: Position
  package let fileToken: String
  /// What the server that sent it has, which may be older or newer than this program.
  package private(set) var serverFeatures = Set(features)

  package init(peer: PeerID, role: Role, position: Position, fileToken: String) {
    self.peer = peer
    self.role = role
    self.position = position
    self.fileToken = fileToken
  }

  /// The message before and after its board, so that many clients can share one encoded snapshot.
  /// The tail closes the board too: see ``Snapshot/encodedOpen()``.
  package var aroundSnapshot: (head: [UInt8], tail: [UInt8]) {
    let whole = JSONWriter.object {
      writeMembers(to: &$0)
      $0.name("board")
    }
    return (whole.dropLast(), Array("}}".utf8))
  }

  init(_ object: JSONObject) throws(JSONError) {
    self.init(
      peer: try object.required("peer"), role: try object.required("role"),
      position: try Position(json: .object(object)), fileToken: try object.required("fileToken"))
    serverFeatures = Set(try object.optional("features", as: [String].self) ?? [])
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "welcome")
    writer.member("peer", peer)
    writer.member("role", role)
    writer.member("history", position.history)
    writer.member("seq", position.seq)
    writer.member("fileToken", fileToken)
    writer.member("features", Self.features)
  }
}
