import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

extension Store {
  /// The log before `seq`, newest first: all of it, or what is about one item.
  package func entries(on board: String, about item: ItemID?, before seq: Int, limit: Int)
    async throws(StorageError) -> [LogEntry]
  {
    let encoded = try await scans.read(board: board) {
      try $0.entries(about: item, before: seq, limit: limit)
    }
    return try await offload { () throws(StorageError) in
      try storing { try encoded.map { try $0.decoded() } }
    }
  }

  /// A card's comments before the one with this id, newest first.
  package func comments(on card: ItemID, of board: String, before id: Int, limit: Int)
    async throws(StorageError) -> [Comment]
  {
    try await lookups.read(board: board) { try $0.comments(on: card, before: id, limit: limit) }
  }

  /// A board and its comments as of one moment, or nil if there is no such board. It has the bytes
  /// of as many of its cards' files as fit in `fileBudget`, the smallest first.
  package func contents(of board: String, fileBudget: Int) async throws(StorageError)
    -> BoardContents?
  {
    let (encoded, comments) = try await scans.read(board: board) {
      (try EncodedBoard($0), try $0.allComments())
    }
    guard let encoded else { return nil }
    let tree = try await offload { () throws(StorageError) in
      try storing { try encoded.decoded(history: "", runs: [:]).state.board }
    }
    var contents = BoardContents(board: tree, comments: comments)
    var budget = fileBudget
    let entries = tree.ids.flatMap { tree[$0]?.files ?? [] }
    for entry in entries.sorted(by: { ($0.size, $0.id) < ($1.size, $1.id) })
    where entry.size <= budget && fileBudget > 0 && contents.files[entry.id] == nil {
      guard let (_, file) = try await file(entry.id, on: board) else { continue }
      let bytes = try await offload { () throws(StorageError) in try storing(file.readToEnd) }
      let thumbnail = try await thumbnail(ofFile: entry.id, on: board)
      contents.files[entry.id] = BoardContents.File(bytes: bytes, thumbnail: thumbnail)
      budget -= bytes.count + (thumbnail?.count ?? 0)
    }
    return contents
  }
}
