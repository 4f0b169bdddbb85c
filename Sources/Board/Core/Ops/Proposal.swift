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
  /// What the lists would do to the cards. `$me` and a `due` such as `+3` are left as they are.
  public let effects: Patch?

  package init(
    _ operation: Operation, _ intent: Intent, refusals: [Refusal] = [], effects: Patch? = nil
  ) {
    self.effects = effects
    self.operation = operation
    self.intent = intent
    self.refusals = refusals
  }
}
