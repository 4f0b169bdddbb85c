/// A broken promise.
package struct Violation: Error, CustomStringConvertible {
  package let description: String
}

func require(_ condition: Bool, _ promise: @autoclosure () -> String) throws(Violation) {
  if !condition { throw Violation(description: promise()) }
}

/// A mistake that can be planted in a run, to show that the checks can fail.
package enum Fault: CaseIterable, Sendable {
  /// The disk reports a commit before it has made it.
  case earlyAcknowledgement
  /// A restart forgets which ops were seen.
  case forgottenResults
  /// Every start has the same history.
  case unchangingHistory
  /// Ops reach the room without their `base`.
  case ignoredBase
}
