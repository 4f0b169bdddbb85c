import LiftboardCore

/// An event, with what the server alone needs to know of it.
package struct LogEntry: Equatable, Sendable {
  package enum Cause: String, Sendable {
    case drop, edit, delete, undo, comment, uncomment, editComment, vote, upload, expiry, insertion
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
  /// Returns items that lay side by side to their old place, and gives back the fields that their
  /// drop changed. With no place, the drop left them where they were.
  case moveBack([ItemID], to: Destination?, restoring: [ItemID: Patch])
  /// Archives an item that was made, cancels a placeholder, or removes the file that it became.
  case unmake(ItemID)
  case revert(ItemID, Patch)
  case uncomment(ItemID, id: Int)
  case vote(Vote)
}

extension LogEntry {
  /// For each item whose fields the event changed, the patch that changes them back.
  package var inverses: [ItemID: Patch] {
    var all: [ItemID: Patch] = [:]
    for step in reversal {
      switch step {
      case .revert(let item, let patch): all[item] = patch
      case .moveBack(_, _, let patches): all.merge(patches) { $1 }
      case .unmake, .uncomment, .vote: break
      }
    }
    return all
  }
}
