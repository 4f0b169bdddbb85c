import LiftboardCore
import LiftboardJSON

/// A board and its conflicts: everything that the coordinator decides from.
package struct BoardState: Equatable, Sendable {
  package private(set) var board: Board
  package private(set) var conflicts: ConflictIndex
  private(set) var writeTimes: WriteTimes
  private(set) var votes: VoteIndex

  /// It reads all of `conflicts`, so a large board's state is made away from its loop.
  package init(board: Board, conflicts: ConflictIndex = ConflictIndex()) {
    self.board = board
    self.conflicts = conflicts
    writeTimes = WriteTimes(conflicts, on: board)
    votes = VoteIndex(board)
  }

  package var seq: Int { board.seq }

  /// The write times and the votes follow from the rest.
  package static func == (left: BoardState, right: BoardState) -> Bool {
    left.board == right.board && left.conflicts == right.conflicts
  }

  /// Returns the items that it removed, with all that lay under them.
  @discardableResult
  package mutating func apply(_ entry: LogEntry) -> [ItemID] {
    let stamp = ConflictIndex.Stamp(seq: entry.event.seq, author: entry.event.by)
    var removed: [ItemID] = []
    for change in entry.event.changes {
      if case .put(let id, let fields) = change { note(fields, beforePutOn: id, stamp) }
      switch change {
      case .put(let id, let fields) where !board.contains(id):
        board.apply(change)
        writeTimes.noteMaking(id, on: board)
        if Item(fields: fields).kind == .placeholder { conflicts.promisers[id] = stamp.author }
      case .put(let id, let fields):
        board.apply(change)
        noteEditing(id, fields, stamp)
        if entry.cause == .upload { noteUpload(of: id, entry) }
      case .place(let ids, let container, _):
        board.apply(change)
        notePlacing(ids, in: container, stamp)
      case .remove(let ids):
        let subtrees = ids.flatMap { board.remove($0) }
        noteRemoving(subtrees, entry)
        removed += subtrees
      }
    }
    if let comment = entry.event.comment { note(comment, stamp) }
    if entry.cause == .insertion { noteInsertedComments(entry.event) }
    board.seq = entry.event.seq
    return removed
  }

  private mutating func note(
    _ fields: JSONObject, beforePutOn id: ItemID, _ stamp: ConflictIndex.Stamp
  ) {
    if let number = fields["number"]?.int { conflicts.numbers.note(number, by: stamp.author.name) }
    if let new = fields["votes"] { votes.note(on: id, from: board[id]?.fields["votes"], to: new) }
    if fields["custom"] != nil, let old = board[id] {
      let names = old.customFields(differingIn: Item(fields: fields)).map(\.name)
      conflicts.writes[id, default: .init()].noteEditing(customFields: names, stamp)
    }
  }

  private mutating func noteEditing(
    _ id: ItemID, _ fields: JSONObject, _ stamp: ConflictIndex.Stamp
  ) {
    // Naming its author is no work on a card.
    for (name, _) in fields where name != "author" {
      conflicts.writes[id, default: .init()].edited[name, default: .init()].add(stamp)
    }
    writeTimes.noteEditing(id, stamp, on: board)
  }

  private mutating func notePlacing(
    _ ids: [ItemID], in container: ItemID, _ stamp: ConflictIndex.Stamp
  ) {
    func note(in writes: inout ConflictIndex.ItemWrites) {
      writes.placed.add(stamp)
      if container == .archive { writes.archived.add(stamp) }
    }
    // New items share one value, which saves a large copy an allocation for each.
    var first = ConflictIndex.ItemWrites()
    for id in ids {
      if let index = conflicts.writes.index(forKey: id) {
        note(in: &conflicts.writes.values[index])
      } else {
        if first.placed.stamps.isEmpty { note(in: &first) }
        conflicts.writes[id] = first
      }
    }
    writeTimes.notePlacing(ids, in: container, stamp, on: board)
  }

  private mutating func noteRemoving(_ ids: [ItemID], _ entry: LogEntry) {
    // The log is about to forget these too, and a replay must give the same state.
    if case let withFiles = Set(ids.filter { conflicts.writes[$0]?.edited["files"] != nil }),
      !withFiles.isEmpty
    {
      conflicts.uploads = conflicts.uploads.mapValues { $0.map { $0.forgetting(withFiles) } }
    }
    conflicts.removedIDs.reserveCapacity(conflicts.removedIDs.count + ids.count)
    for id in ids {
      if conflicts.promisers[id] == nil {
        conflicts.lastDeletion = entry.event.seq
      } else if entry.cause == .upload {
        noteUpload(of: id, entry)
      } else {
        conflicts.promisers[id] = nil
      }
      conflicts.writes[id] = nil
      if let comments = conflicts.comments[id] {
        for comment in comments { conflicts.commenters[comment] = nil }
        conflicts.comments[id] = nil
      }
      conflicts.removedIDs.insert(id)
    }
  }

  private mutating func note(_ comment: CommentChange, _ stamp: ConflictIndex.Stamp) {
    guard comment.text == nil else {
      conflicts.commenters[comment.id] = Commenter(stamp.author)
      return conflicts.comments[comment.card, default: []].append(comment.id)
    }
    conflicts.comments[comment.card]?.removeAll { $0 == comment.id }
    conflicts.commenters[comment.id] = nil
    conflicts.lastDeletion = stamp.seq
  }

  private mutating func noteInsertedComments(_ event: Event) {
    var next = Insertion.commentID(0, insertedAt: event.seq)
    for case .put(let card, let fields) in event.changes {
      guard let count = fields["comments"]?.int else { continue }
      conflicts.comments[card] = Array(next..<next + count)
      next += count
    }
  }

  private mutating func noteUpload(of id: ItemID, _ entry: LogEntry) {
    if conflicts.promisers.removeValue(forKey: id) != nil { conflicts.uploads[id] = entry.reversal }
  }
}
