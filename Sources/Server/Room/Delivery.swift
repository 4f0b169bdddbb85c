import LiftboardCore
import LiftboardProtocol

/// A socket or a request that waits for answers, numbered by the room's host.
package struct Requester: Hashable, Sendable {
  private let number: Int

  package init(_ number: Int) { self.number = number }
}

package struct Answer: Sendable {
  package enum Outcome: Equatable, Sendable {
    case result(OpResult)
    case promise(PromiseState)
    /// Neither this nor anything that the requester sent after it was stored. It must send them
    /// again.
    case notStored

    var isFailure: Bool { if case .notStored = self { true } else { false } }
  }

  package let requester: Requester
  package let outcome: Outcome

  init(to requester: Requester, _ outcome: Outcome) {
    self.requester = requester
    self.outcome = outcome
  }
}

/// One tick's worth of output, in the order in which each client must get it.
package struct Delivery: Sendable {
  /// Encoded `events` messages, for everyone.
  package var events: [[UInt8]] = []
  package var answers: [Answer] = []
  /// For everyone who is not behind.
  package var presence = PresenceUpdate()
}
