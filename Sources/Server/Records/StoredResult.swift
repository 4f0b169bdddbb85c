import LiftboardCoordinator
import LiftboardCore

/// What became of an op. It answers the op if it comes again, and lets it be undone.
package struct StoredResult: Equatable, Sendable {
  package let result: OpResult
  /// Nil if the op changed nothing.
  package let entry: LogEntry?

  package init(result: OpResult, entry: LogEntry?) {
    self.result = result
    self.entry = entry
  }
}
