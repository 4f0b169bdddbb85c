import LiftboardCore
import LiftboardWording

/// The rules of a board, as pure functions of its state. Rule numbers are `docs/protocol.md`'s.
///
/// It never changes. It is a class so that handing it on does not retain each table of the state.
package final class Coordinator {
  let board: Board
  let conflicts: ConflictIndex
  let writeTimes: WriteTimes
  let votes: VoteIndex
  let author: Author
  /// Only a list's effects need the time.
  let unixSeconds: Int
  /// The most bytes that may be promised for one file.
  let fileLimit: Int

  package init(
    _ state: BoardState, for author: Author, at unixSeconds: Int = 0,
    fileLimit: Int = Limits.fileBytes
  ) {
    self.board = state.board
    self.conflicts = state.conflicts
    self.writeTimes = state.writeTimes
    self.votes = state.votes
    self.author = author
    self.unixSeconds = unixSeconds
    self.fileLimit = fileLimit
  }

  /// The same rules for a draft: the board as the earlier steps of an op leave it.
  init(_ other: Coordinator, on draft: Board) {
    board = draft
    (conflicts, writeTimes, votes) = (other.conflicts, other.writeTimes, other.votes)
    (author, unixSeconds, fileLimit) = (other.author, other.unixSeconds, other.fileLimit)
  }

  /// The client that is acting. Its own earlier ops never conflict with its later ones.
  var peer: PeerID { author.peer }

  /// - Parameters:
  ///   - op: what the client asks for.
  ///   - role: what the client's key allows.
  ///   - lineage: tells whether the op's `base` is on this history.
  ///   - undone: for an undo, the event of the op that it names, if that made one.
  package func decide(_ op: Op, as role: Role, lineage: Lineage, undoing undone: UndoTarget? = nil)
    -> Decision
  {
    guard role.canEdit else { return refuseWhole(op.action, .readOnly) }
    if let base = op.base {
      let isOnThisHistory = op.history.map { lineage.contains(base, of: $0) } ?? true
      guard base <= board.seq, isOnThisHistory else { return refuseWhole(op.action, .stale) }
    }
    let base = op.base ?? board.seq
    var totals = OpTotals()
    return switch op.action {
    case .drop(let drop): numberingNewCards(in: decide(drop, base: base, totals: &totals))
    case .edit(let edit): decide(edit, base: base, totals: &totals)
    case .delete(let items): decideDeleting(items, base: base)
    case .undo: decideUndoing(undone)
    case .comment(let card, let text): decideCommenting(on: card, text)
    case .uncomment(let card, let id): decideUncommenting(card, id: id)
    case .editComment(let card, let id, let text): decideEditingComment(id, on: card, text)
    case .vote(let vote): decide(vote)
    }
  }

  /// Who else placed the item after `seq`.
  func placer(of item: ItemID, since seq: Int) -> Author? {
    conflicts.writes[item]?.placed.lastAuthor(otherThan: peer, since: seq)
  }

  func hasRoom(forText bytes: Int) -> Bool {
    bytes <= 0 || board.textBytes + bytes <= Limits.boardTextBytes
  }

  /// A card's placeholders count as files, so an upload that has begun can always finish.
  func hasRoom(forFiles count: Int, on card: ItemID) -> Bool {
    let placeholders = board.childCount(of: card) - board.cardCount(in: card)
    return count <= 0 || (board[card]?.fileCount ?? 0) + placeholders + count <= Limits.cardFiles
  }

  private func refuseWhole(_ action: Op.Action, _ refusal: Refusal) -> Decision {
    switch action {
    case .drop(let drop): Decision(refusals: drop.items.map(refusal.of))
    case .edit(let edit): Decision(refusals: edit.items.map { refusal.of($0) })
    case .delete(let items): Decision(refusals: items.map { refusal.of($0) })
    case .undo: .refusing(refusal)
    case .comment(let card, _), .uncomment(let card, _), .editComment(let card, _, _):
      .refusing(refusal.of(card))
    case .vote(let vote): .refusing(refusal.of(vote.on ?? vote.off))
    }
  }
}

extension LogEntry.Cause {
  package init(_ action: Op.Action) {
    switch action {
    case .drop: self = .drop
    case .edit: self = .edit
    case .delete: self = .delete
    case .undo: self = .undo
    case .comment: self = .comment
    case .uncomment: self = .uncomment
    case .editComment: self = .editComment
    case .vote: self = .vote
    }
  }
}
