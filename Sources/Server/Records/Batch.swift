import LiftboardCoordinator
import LiftboardCore

/// What one board has to store. All of it is committed, or none.
package struct Batch: Sendable {
  /// A class, since it is handed on many times and holds many references.
  package final class Record: Sendable {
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

    /// The event's share of ``Limits/workPerTurn``.
    package var work: Int { 1 + encodedEvent.count / 512 + removed.count }
  }

  /// The `seq` that the stored board must have, or else the batch is refused.
  package let expectedSeq: Int
  /// The epoch that its events belong to.
  package let epoch: Epoch
  package var records: [Record] = []
  package var results: [(key: OpKey, result: StoredResult)] = []
  package var uploads: [Upload] = []
  /// The comments that came with an insertion, which its event only counts.
  package var comments: [Comment] = []
  /// Whether the board then has placeholders, whose leases must run after a restart too.
  package var hasPlaceholders = false
  /// About how much it costs to apply and to store, in the units of ``Limits/workPerTurn``.
  package var work = 0

  package init(after seq: Int, in epoch: Epoch) {
    self.expectedSeq = seq
    self.epoch = epoch
  }

  package var isEmpty: Bool { records.isEmpty && results.isEmpty }

  /// Whether it deletes something, or archives it, which has to come first.
  package var makesRoom: Bool {
    records.contains { record in
      [.delete, .uncomment, .expiry].contains(record.entry.cause)
        || record.entry.event.changes.allSatisfy {
          if case .place(_, .archive, _) = $0 { true } else { false }
        }
    }
  }
}

/// A file whose bytes are in the blob store, and that an event of the batch attaches.
package struct Upload: Sendable {
  package let placeholder: ItemID
  package let file: AttachedFile
  package let contentHash: String
  /// Only a copy brings its own. A placeholder's is stored before its bytes.
  package private(set) var thumbnail: [UInt8]?

  package init(placeholder: ItemID, file: AttachedFile, contentHash: String) {
    self.placeholder = placeholder
    self.file = file
    self.contentHash = contentHash
  }

  /// A file that comes from another board or from an import, and so had no placeholder here.
  package init(copying file: AttachedFile, contentHash: String, thumbnail: [UInt8]?) {
    // No placeholder can have this id, so its thumbnail cannot be taken for another's.
    self.init(placeholder: ItemID(rawValue: "/\(file.id)"), file: file, contentHash: contentHash)
    self.thumbnail = thumbnail
  }
}
