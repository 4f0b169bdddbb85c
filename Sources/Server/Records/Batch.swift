import LiftboardCoordinator
import LiftboardCore

/// What one board has to store. All of it is committed, or none.
package struct Batch: Sendable {
  package struct Record: Sendable {
    package let entry: LogEntry
    /// The event as clients get it, so that it is encoded only once.
    package let encodedEvent: [UInt8]
    /// Every item that the event removes, with all that lay under them.
    package let removed: [ItemID]

    package init(_ entry: LogEntry, encodedEvent: [UInt8], removed: [ItemID]) {
      self.entry = entry
      self.encodedEvent = encodedEvent
      self.removed = removed
    }
  }

  /// The `seq` that the stored board must have, or else the batch is refused.
  package let expectedSeq: Int
  package var records: [Record] = []
  package var verdicts: [(key: OpKey, verdict: StoredResult)] = []
  package var uploads: [Upload] = []
  /// Whether the board then has placeholders, whose leases must run after a restart too.
  package var hasPlaceholders = false

  package init(after seq: Int) { expectedSeq = seq }

  package var isEmpty: Bool { records.isEmpty && verdicts.isEmpty }
}

/// A file whose bytes are on disk, and that an event of the batch attaches.
package struct Upload: Sendable {
  package let placeholder: ItemID
  package let file: AttachedFile
  package let contentHash: String

  package init(placeholder: ItemID, file: AttachedFile, contentHash: String) {
    self.placeholder = placeholder
    self.file = file
    self.contentHash = contentHash
  }
}
