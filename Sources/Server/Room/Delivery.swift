import LiftboardCore
import LiftboardProtocol

/// A socket or a request that waits for an answer, numbered by the room's host.
package struct Caller: Hashable, Sendable {
  private let number: Int

  package init(_ number: Int) { self.number = number }
}

package struct Answer: Sendable {
  package enum Outcome: Equatable, Sendable {
    case result(OpResult)
    case promise(PromiseState)
    /// Neither this nor anything that the caller sent after it counts. It must send them again.
    case notStored
  }

  package let caller: Caller
  package let outcome: Outcome

  init(to caller: Caller, _ outcome: Outcome) {
    self.caller = caller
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

  var isEmpty: Bool { events.isEmpty && answers.isEmpty && presence.isEmpty }
}
