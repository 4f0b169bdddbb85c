/// What would happen if a drag were dropped where it hovers.
public struct Proposal: Equatable, Sendable {
  public enum Operation: String, Sendable {
    case move, copy, forbidden, cancel
  }

  public enum Intent: String, Sendable {
    case insertAt, insertInto, unspecified
  }

  public let operation: Operation
  public let intent: Intent
  /// The items that would be refused. If all would be, the operation is `forbidden`.
  public let refusals: [Refusal]

  package init(_ operation: Operation, _ intent: Intent, refusals: [Refusal] = []) {
    self.operation = operation
    self.intent = intent
    self.refusals = refusals
  }
}
