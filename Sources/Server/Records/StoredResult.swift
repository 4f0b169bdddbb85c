import LiftboardCoordinator
import LiftboardCore

/// What became of an op. It makes the op idempotent, and lets it be undone.
package struct StoredResult: Equatable, Sendable {
  package let result: OpResult
  /// The steps that take its event back. Nil if it made no event, or if they were not asked for.
  package let reversal: [Reversal]?

  package init(_ result: OpResult, reversal: [Reversal]?) {
    self.result = result
    self.reversal = reversal
  }
}

/// The earlier results that a room needs before it can decide some ops.
package struct ResultQuery: Equatable, Sendable {
  /// The ops themselves, in case they have been sent before.
  package let ops: [OpKey]
  /// The ops that they undo. Only these need their reversals.
  package let undone: [OpKey]

  package init(ops: [OpKey], undone: [OpKey]) {
    self.ops = ops
    self.undone = undone
  }
}
