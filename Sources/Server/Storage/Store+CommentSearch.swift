import LiftboardCore
import LiftboardQuery

extension Store {
  /// A search ends once it has read this much.
  private static let searchedBytes = 64 << 20
  private static let searchedWords = 8

  /// The cards whose comments have each of the words, as a filter matches them. It reads the
  /// comments themselves, a slice at a time, since the full-text index needs accounts.
  package func cards(commentedWith text: String, on board: String) async throws(StorageError)
    -> ResultPage<ItemID>
  {
    let words = text.split(whereSeparator: \.isWhitespace).prefix(Self.searchedWords)
      .map { String($0).foldedBytes }
    var search = CommentSearch(words: words)
    var page = ResultPage<ItemID>(hasMore: !words.isEmpty)
    while page.hasMore, search.bytesRead < Self.searchedBytes {
      let slice = try await readers.read(board: board) { [last = search.last] in
        try $0.comments(after: last)
      }
      search = try await offloadStoring { [search] in search.reading(slice) }
      page.hasMore = !slice.isEmpty
    }
    page.entries = search.found
    return page
  }
}

private typealias CommentRow = (card: ItemID, id: Int, text: String)

private struct CommentSearch: Sendable {
  let words: [[UInt8]]
  var last: CommentRow = ("", .min, "")
  /// The words that the comments of the last card have not had so far.
  var missing: [[UInt8]] = []
  var found: [ItemID] = []
  var bytesRead = 0

  func reading(_ comments: [CommentRow]) -> CommentSearch {
    var search = self
    for comment in comments {
      if comment.card != search.last.card { search.missing = words }
      search.last = comment
      search.bytesRead += comment.text.utf8.count + 64
      guard !search.missing.isEmpty else { continue }
      let text = comment.text.foldedBytes
      search.missing.removeAll(where: text.contains(run:))
      if search.missing.isEmpty { search.found.append(comment.card) }
    }
    return search
  }
}

extension BoardRows {
  /// The next slice of all comments, card by card.
  fileprivate func comments(after last: CommentRow) throws -> [CommentRow] {
    var (comments, bytes) = ([CommentRow](), 0)
    try database.scan(
      "SELECT item, id, text FROM comments WHERE board = ? AND (item, id) > (?, ?) ORDER BY item, id",
      board, .id(last.card), .int(last.id)
    ) { row in
      let text = row.text(2)
      comments.append((ItemID(rawValue: row.text(0)), row.int(1), text))
      bytes += text.utf8.count + 256
      return bytes < Limits.pageBytes
    }
    return comments
  }
}
