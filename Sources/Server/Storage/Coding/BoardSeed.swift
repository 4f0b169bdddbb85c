import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// The rows that a board starts with, worked out before the writer is asked for its time.
struct BoardSeed: Sendable {
  let checkpoint: [UInt8]
  /// In slices that each take the writer a few milliseconds.
  let commentSlices: [[Comment]]
  let uses: [(card: ItemID, files: [AttachedFile])]

  init(_ contents: BoardContents) {
    var (board, conflicts) = (contents.board, ConflictIndex())
    board.seq = 0
    // These lie below every `seq`, which is what later comments are numbered by.
    let comments = zip(contents.comments, (-contents.comments.count)...).map { comment, id in
      Comment(
        id: id, card: comment.card, author: comment.author, at: comment.at, text: comment.text)
    }.filter { contents.board[$0.card]?.kind == .card }
    for comment in comments { conflicts.comments[comment.card, default: []].append(comment.id) }
    for id in contents.board.ids where board[id]?.commentCount != conflicts.comments[id]?.count ?? 0
    {
      board.apply(
        .put(id, fields: ["comments": conflicts.comments[id].map { .int($0.count) } ?? .null]))
    }
    // In the order of the table's key, a slice fills a few pages and does not touch them all.
    commentSlices = Self.slices(of: comments.sorted { $0.card.rawValue < $1.card.rawValue })
    checkpoint = Checkpoint(BoardState(board: board, conflicts: conflicts)).encoded()
    uses = board.ids.map { ($0, board[$0]?.files ?? []) }.filter { !$0.1.isEmpty }
  }

  /// Each file once, though copies of a card share it.
  var files: [AttachedFile] {
    var seen = Set<String>()
    return uses.flatMap(\.files).filter { seen.insert($0.id).inserted }
  }

  private static func slices(of comments: [Comment]) -> [[Comment]] {
    let (sliceBytes, rowBytes) = (256 << 10, 128)
    var slices: [[Comment]] = []
    var room = 0
    for comment in comments {
      if room <= 0 {
        slices.append([])
        room = sliceBytes
      }
      slices[slices.count - 1].append(comment)
      room -= rowBytes + comment.text.utf8.count
    }
    return slices
  }
}
