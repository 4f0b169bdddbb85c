/// The server's answer to an op.
public struct OpResult: Equatable, Sendable {
  public enum Status: String, Sendable {
    case done, partial, refused
  }

  /// Something that was accepted, and is probably a mistake.
  public struct Warning: Equatable, Sendable {
    /// `unknownLabel` or `unknownPerson`. A later server may have more.
    public let reason: String
    /// A sentence for a person.
    public let message: String

    package init(reason: String, message: String) {
      self.reason = reason
      self.message = message
    }
  }

  public let id: String
  public let status: Status
  /// The `seq` of the op's event, or the board's if it made none.
  public let seq: Int
  public let refusals: [Refusal]
  public package(set) var warnings: [Warning] = []

  package init(id: String, status: Status, seq: Int, refusals: [Refusal]) {
    self.id = id
    self.status = status
    self.seq = seq
    self.refusals = refusals
  }
}
