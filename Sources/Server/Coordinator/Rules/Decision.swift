import LiftboardCore

/// What the coordinator makes of an op.
package struct Decision: Equatable, Sendable {
  package var changes: [Change] = []
  package var comment: CommentChange?
  package var reversal: [Reversal] = []
  package var refusals: [Refusal] = []
  /// Whether any item was taken, even one that was already where it was sent.
  var tookAny = false

  package var status: OpResult.Status {
    refusals.isEmpty ? .done : tookAny ? .partial : .refused
  }

  package func result(of op: Op, at seq: Int) -> OpResult {
    OpResult(id: op.id, status: status, seq: seq, refusals: refusals)
  }

  static let nothingToDo = Decision(tookAny: true)

  static func refusing(_ refusal: Refusal) -> Decision { Decision(refusals: [refusal]) }

  /// Adds a later step, which an undo must take back first.
  mutating func append(_ next: Decision) {
    changes += next.changes
    comment = next.comment ?? comment
    reversal.insert(contentsOf: next.reversal, at: 0)
    refusals += next.refusals
    tookAny = tookAny || next.tookAny
  }
}
