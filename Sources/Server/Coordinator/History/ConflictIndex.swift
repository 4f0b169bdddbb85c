import LiftboardCore

/// The last writers of each item's place and fields, from which the coordinator finds conflicts.
package struct ConflictIndex: Equatable, Sendable {
  package struct Stamp: Equatable, Sendable {
    package let seq: Int
    package let author: Author

    package init(seq: Int, author: Author) {
      self.seq = seq
      self.author = author
    }
  }

  /// The latest stamps of the last two peers to do one thing. At least one of the two is not the
  /// peer that asks, so they always tell when somebody else last did it.
  package struct LastWriters: Equatable, Sendable {
    package private(set) var stamps: [Stamp]

    package init(stamps: [Stamp] = []) { self.stamps = stamps }

    mutating func add(_ stamp: Stamp) {
      if stamps.last?.author.peer == stamp.author.peer {
        stamps[stamps.count - 1] = stamp
      } else {
        if stamps.count == 2 { stamps.removeFirst() }
        stamps.append(stamp)
      }
    }

    func lastAuthor(otherThan peer: PeerID, since seq: Int) -> Author? {
      stamps.last { $0.seq > seq && $0.author.peer != peer }?.author
    }
  }

  package struct ItemWrites: Equatable, Sendable {
    package var placed = LastWriters()
    package var archived = LastWriters()
    package var edited: [String: LastWriters] = [:]

    package init() {}
  }

  package var writes: [ItemID: ItemWrites] = [:]
  /// The ids of removed items, which may never be used again.
  package var removedIDs: Set<ItemID> = []
  /// Who promised each placeholder that is on the board.
  package var promisers: [ItemID: Author] = [:]
  /// Each placeholder whose bytes arrived, with how to take its file off the card that got it.
  package var uploads: [ItemID: [Reversal]] = [:]
  /// The ids of each card's comments.
  package var comments: [ItemID: [Int]] = [:]
  /// Who wrote each comment, by its id. An imported one is nobody's.
  package var commenters: [Int: Commenter] = [:]
  package var numbers = CardNumbers()
  /// The last event that deleted something for good. A client that is further behind gets a snapshot.
  package var lastDeletion = 0

  package init() {}
}
