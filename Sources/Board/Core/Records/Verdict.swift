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

/// What became of an op. It answers the op if it comes again, and lets it be undone.
package struct Verdict: Equatable, Sendable {
  package let result: OpResult
  /// Nil if the op changed nothing.
  package let entry: LogEntry?

  package init(result: OpResult, entry: LogEntry?) {
    self.result = result
    self.entry = entry
  }
}
