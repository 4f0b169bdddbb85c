import LiftboardCore

/// The outcome of an op: its changes, its inverse and its refusals.
package struct Decision: Equatable, Sendable {
  package var changes: [Change] = []
  package var comment: CommentChange?
  package var editedComment: CommentChange?
  package var reversal: [Reversal] = []
  package var refusals: [Refusal] = []
  /// Whether any item was taken, even one that was already where it was sent.
  var tookAny = false

  package var status: OpResult.Status {
    refusals.isEmpty ? .done : tookAny ? .partial : .refused
  }

  package func result(of op: Op, at seq: Int) -> OpResult { result(of: op.id, at: seq) }

  package func result(of id: String, at seq: Int) -> OpResult {
    OpResult(id: id, status: status, seq: seq, refusals: refusals)
  }

  /// Nil if it changes nothing.
  package func entry(
    seq: Int, cause: LogEntry.Cause, op: String?, by author: Author, at time: String
  )
    -> LogEntry?
  {
    guard !changes.isEmpty else { return nil }
    let event = Event(
      seq: seq, op: op, by: author, at: time, changes: changes, comment: comment,
      editedComment: editedComment)
    return LogEntry(event: event, cause: cause, reversal: reversal)
  }

  static func refusing(_ refusal: Refusal) -> Decision { Decision(refusals: [refusal]) }
}

extension Decision {
  /// The decision of several steps in order. Undoing it takes the last step back first.
  init(joining steps: [Decision]) {
    self.init(
      changes: steps.flatMap(\.changes), comment: steps.compactMap(\.comment).last,
      reversal: steps.reversed().flatMap(\.reversal), refusals: steps.flatMap(\.refusals),
      tookAny: steps.contains(where: \.tookAny))
  }
}
