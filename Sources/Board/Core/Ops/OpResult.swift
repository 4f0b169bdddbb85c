/// The server's answer to an op.
public struct OpResult: Equatable, Sendable {
  public enum Status: String, Sendable {
    case done, partial, refused
  }

  public let id: String
  public let status: Status
  /// The `seq` of the op's event, or the board's if it made none.
  public let seq: Int
  public let refusals: [Refusal]

  package init(id: String, status: Status, seq: Int, refusals: [Refusal]) {
    self.id = id
    self.status = status
    self.seq = seq
    self.refusals = refusals
  }
}
