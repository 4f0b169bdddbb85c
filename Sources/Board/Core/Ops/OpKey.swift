/// Names one op of one client.
package struct OpKey: Hashable, Sendable {
  package let peer: PeerID
  package let id: String

  package init(_ id: String, of peer: PeerID) {
    self.peer = peer
    self.id = id
  }

  /// By bytes, as the database compares them.
  package static func == (left: OpKey, right: OpKey) -> Bool {
    left.peer == right.peer && left.id.utf8.elementsEqual(right.id.utf8)
  }
}
