import LiftboardCore

/// A handle on an op and its result. The op is sent whether or not the receipt is kept.
public struct Receipt: Sendable {
  /// The op's id, as events and ``BoardClient/undo(_:)`` name it. Nil if it could not be sent.
  public let op: String?
  /// The items that it lands, edits or deletes, with the ids that new ones were given.
  public let items: [ItemID]

  package let submitted: Op?
  let answer: Promise<OpResult>

  /// The server's answer, however many reconnections that takes.
  public var result: OpResult {
    get async throws(ClientError) { try await answer.value }
  }
}
