import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON

/// Replays an archive's history. Anyone can write one, so each event is held to the bounds that
/// readers of the log rely on.
package struct ArchivedHistory {
  /// Says what is wrong with an archive.
  package struct Damage: Error, CustomStringConvertible {
    package let description: String
  }

  package private(set) var tree: Board
  /// The ids that the history has used and `board` does not have. They can never be used again.
  private(set) var retired: Set<ItemID> = []
  private let board: Board

  /// - Parameters:
  ///   - start: the tree where the history begins, with its `seq`.
  ///   - board: the tree that it leads to, with its `seq`.
  package init(from start: Board, to board: Board) {
    (tree, self.board) = (start, board)
    for id in start.ids where !board.contains(id) && !id.isRoot {
      tree.apply(.remove([id]))
      retired.insert(id)
    }
  }

  /// Returns the entry as it is to be stored.
  package mutating func replay(_ line: [UInt8]) throws(Damage) -> LogEntry {
    let damage = Damage(description: "its event \(tree.seq + 1) is not valid")
    guard let entry = try? LogEntry(decoding: line).leaving(with: board),
      case let event = entry.event,
      event.seq == tree.seq + 1, event.seq <= board.seq, case .instant = DueDate(event.at),
      event.by.name.unicodeScalars.count <= Limits.nameCharacters,
      entry.subjects.allSatisfy(\.isWellFormed)
    else { throw damage }

    var commentCount = 0
    for change in event.changes {
      tree.apply(change)
      switch change {
      case .put(let id, let fields):
        let count = fields["comments"]?.int ?? 0
        guard (0...Limits.cardComments).contains(count),
          (0...1 << 41).contains(fields["number"]?.int ?? 0)
        else { throw damage }
        commentCount += count
        if !board.contains(id), !id.isRoot { retired.insert(id) }
      case .place(let ids, let container, _):
        let height =
          ids.map { tree.contains($0) ? tree.subtreeSize(of: $0).cardLevels : 0 }.max() ?? 0
        let fits = ids.allSatisfy { id in
          tree[id].map { !tree.contains(container) || tree.fits($0.kind, in: container) } ?? true
        }
        guard fits, tree.ancestors(of: container).count + height <= Limits.cardLevels + 2 else {
          throw damage
        }
      case .remove:
        break
      }
    }
    guard entry.cause != .insertion || commentCount <= Insertion.commentLimit,
      tree.ids.count <= Limits.boardItems * 2, tree.textBytes <= Limits.boardTextBytes * 2,
      retired.count <= Limits.boardItems * 10
    else { throw damage }
    tree.seq = event.seq
    return entry
  }
}
