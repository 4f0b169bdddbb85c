import LiftboardCore
import LiftboardJSON

/// A board and its conflicts: everything that the coordinator decides from.
package struct BoardState: Equatable, Sendable {
  package private(set) var board: Board
  package private(set) var conflicts: ConflictIndex

  package init(board: Board, conflicts: ConflictIndex = ConflictIndex()) {
    self.board = board
    self.conflicts = conflicts
  }

  package var seq: Int { board.seq }

  /// Returns the items that it removed, with all that lay under them.
  @discardableResult
  package mutating func apply(_ entry: LogEntry) -> [ItemID] {
    var removed: [ItemID] = []
    for change in entry.event.changes {
      if case .remove(let ids) = change { removed += ids.flatMap(board.subtree) }
      note(change, of: entry)
      board.apply(change)
    }
    if let comment = entry.event.comment { note(comment, at: entry.event.seq) }
    board.seq = entry.event.seq
    return removed
  }

  private mutating func note(_ change: Change, of entry: LogEntry) {
    let stamp = ConflictIndex.Stamp(seq: entry.event.seq, author: entry.event.by)
    switch change {
    case .put(let id, let fields) where !board.contains(id):
      if Item(fields: fields).kind == .placeholder { conflicts.promisers[id] = stamp.author }
    case .put(let id, let fields):
      for (name, _) in fields {
        conflicts.writes[id, default: .init()].edited[name, default: .init()].add(stamp)
      }
      if entry.cause == .upload { noteUpload(of: id, entry) }
    case .place(let ids, let container, _):
      for id in ids {
        conflicts.writes[id, default: .init()].placed.add(stamp)
        if container == .archive { conflicts.writes[id]?.archived.add(stamp) }
      }
    case .remove(let ids):
      for id in ids.flatMap(board.subtree) {
        if conflicts.promisers[id] == nil { conflicts.lastDeletion = stamp.seq }
        if entry.cause == .upload { noteUpload(of: id, entry) }
        conflicts.promisers[id] = nil
        conflicts.writes[id] = nil
        conflicts.comments[id] = nil
        conflicts.removedIDs.insert(id)
      }
    }
  }

  private mutating func note(_ comment: CommentChange, at seq: Int) {
    guard comment.text == nil else {
      return conflicts.comments[comment.card, default: []].append(comment.id)
    }
    conflicts.comments[comment.card]?.removeAll { $0 == comment.id }
    conflicts.lastDeletion = seq
  }

  private mutating func noteUpload(of id: ItemID, _ entry: LogEntry) {
    if conflicts.promisers.removeValue(forKey: id) != nil { conflicts.uploads[id] = entry.reversal }
  }
}
