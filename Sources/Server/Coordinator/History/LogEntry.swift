import LiftboardCore

/// An event, with what the server alone needs to know of it.
package struct LogEntry: Equatable, Sendable {
  package enum Cause: String, Sendable {
    case drop, edit, delete, undo, comment, uncomment, upload, expiry
  }

  package internal(set) var event: Event
  package let cause: Cause
  /// The steps that would take the event back, in order. They hold its old values.
  package let reversal: [Reversal]

  package init(event: Event, cause: Cause, reversal: [Reversal]) {
    self.event = event
    self.cause = cause
    self.reversal = reversal
  }
}

/// One step of an op's inverse.
package enum Reversal: Equatable, Sendable {
  /// Returns items that lay side by side to their old place.
  case moveBack([ItemID], to: Destination)
  /// Archives an item that was made, cancels a placeholder, or removes the file that it became.
  case unmake(ItemID)
  case revert(Edit)
  case uncomment(ItemID, id: Int)
}
