import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// What a board starts with. Its comments get new ids, and its cards count them and get numbers.
struct NewBoard {
  let state: BoardState
  let comments: [Comment]
  let fileUses: [(card: ItemID, files: [AttachedFile])]

  init(_ contents: BoardContents) {
    var (board, conflicts) = (contents.board, ConflictIndex())
    board.seq = 0
    // These lie below every `seq`, which is what later comments are numbered by.
    let comments = zip(contents.comments, (-contents.comments.count)...).map { comment, id in
      Comment(
        id: id, card: comment.card, author: comment.author, at: comment.at, text: comment.text,
        edited: comment.edited)
    }.filter { contents.board[$0.card]?.kind == .card }
    for comment in comments { conflicts.comments[comment.card, default: []].append(comment.id) }
    for id in contents.board.ids {
      let count = conflicts.comments[id]?.count
      guard board[id]?.commentCount != count ?? 0 else { continue }
      board.apply(.put(id, fields: ["comments": count.map { .int($0) } ?? .null]))
    }
    conflicts.numbers = CardNumbers(last: board.numberCards())
    state = BoardState(board: board, conflicts: conflicts)
    // In the order of the table's key, a slice fills a few pages and does not touch them all.
    self.comments = comments.sorted { $0.card.rawValue < $1.card.rawValue }
    fileUses = board.ids.map { ($0, board[$0]?.files ?? []) }.filter { !$0.1.isEmpty }
  }

  /// Each file once, though copies of a card share it.
  var files: [AttachedFile] {
    var seen = Set<String>()
    return fileUses.flatMap(\.files).filter { seen.insert($0.id).inserted }
  }
}
