import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// Builds a new board and enforces its limits. Every importer goes through it.
final class BoardBuilder {
  var title = ""
  var notes = ImportNotes()
  var reading = ImportReading()
  var files: [String: BoardContents.File] = [:]

  private(set) var board = Board()
  let now: Instant
  private var comments:
    [(card: ItemID, author: String, at: Instant, text: String, edited: Instant?)] = []
  private var commentCounts: [ItemID: Int] = [:]
  /// The memory that the board takes besides its items' text.
  private var extraBytes = 0

  init(now: Instant) { self.now = now }

  // MARK: Items

  /// Makes an item that has no place yet. Its fields must be valid.
  func make(_ fields: JSONObject, as chosenID: ItemID? = nil) throws(ImportError) -> ItemID {
    guard board.ids.count < Limits.boardItems else { throw .tooManyItems }

    let id = chosenID ?? ItemID(rawValue: "in-\(String(board.ids.count, radix: 36))")
    board.apply(.put(id, fields: fields))
    try spend((fields["custom"]?.object?.count ?? 0) * MemoryLayout<JSONObject.Member>.stride)
    return id
  }

  /// Puts the item last in `parent`, or beside it if that is a card of the last level.
  func place(_ id: ItemID, in parent: ItemID) {
    var parent = parent
    if board[parent]?.kind == .card {
      let above = board.ancestors(of: parent).filter { board[$0]?.kind == .card }
      if above.count + 1 >= Limits.cardLevels {
        parent = above[0]
        notes.count(.tooDeep)
      }
    }
    board.apply(.place([id], in: parent, after: board.lastChild(of: parent)))
  }

  /// Sets further fields of an item, or of the board. They must be valid.
  func update(_ id: ItemID, _ fields: JSONObject) { board.apply(.put(id, fields: fields)) }

  /// Places cards that name their parents by index, each parent before its subcards.
  ///
  /// - Parameter container: where a card goes if it has no parent, or if its parents make a cycle.
  func placeFamilies(
    _ cards: [(id: ItemID, parent: Int?)], container: (Int) throws(ImportError) -> ItemID
  ) throws(ImportError) {
    var subcards: [Int: [Int]] = [:]
    for (index, card) in cards.enumerated() {
      if let parent = card.parent { subcards[parent, default: []].append(index) }
    }

    func placeFamily(of top: Int) throws(ImportError) {
      var pending = [(card: top, container: try container(top))]
      while let (card, container) = pending.popLast() {
        guard board.parent(of: cards[card].id) == nil else { continue }
        place(cards[card].id, in: container)
        pending += (subcards[card] ?? []).reversed().map { ($0, cards[card].id) }
      }
    }

    for card in cards.indices where cards[card].parent == nil { try placeFamily(of: card) }
    for card in cards.indices where board.parent(of: cards[card].id) == nil {
      notes.count(.noParent)
      try placeFamily(of: card)
    }
  }

  /// Puts the board's lists in this order.
  func reorder(lists: [ItemID]) {
    if !lists.isEmpty { board.apply(.place(lists, in: .board, after: nil)) }
  }

  // MARK: Comments

  func addComment(
    _ text: String, by author: String?, at time: Instant?, edited: Instant? = nil, on card: ItemID
  )
    throws(ImportError)
  {
    guard !text.isBlank else { return }
    guard commentCounts[card, default: 0] < Limits.cardComments else {
      return notes.count(.tooManyComments)
    }
    let author = (author?.nonBlank ?? "Unknown").clipped(toCharacters: Limits.nameCharacters)
    let text = clipping(text, toBytes: Limits.commentBytes)
    try spend(author.utf8.count + text.utf8.count + 128)
    comments.append((card, author, time ?? now, text, edited))
    commentCounts[card, default: 0] += 1
  }

  func sortCommentsByTime() { comments.sort { $0.at < $1.at } }

  // MARK: Limits

  func clipping(line: String) -> String {
    noting(line.clipped(toCharacters: Limits.titleCharacters), from: line)
  }

  func clipping(_ text: String, toBytes limit: Int) -> String {
    noting(text.clipped(toBytes: limit), from: text)
  }

  private func noting(_ clipped: String, from text: String) -> String {
    if clipped.utf8.count < text.utf8.count { notes.count(.clippedText) }
    return clipped
  }

  /// The file's size does not bound memory, since one long text can be used on every card.
  private func spend(_ bytes: Int) throws(ImportError) {
    extraBytes += bytes
    guard board.textBytes + extraBytes <= Limits.boardTextBytes else { throw .tooMuchText }
  }

  // MARK: The result

  func finish(as format: ImportReport.Format, fallbackTitle: String) -> Import {
    // Liftboard's own export comes back as it was, even without a title.
    let title = clipping(
      line: [.liftboard, ArchiveManifest.format].contains(format)
        ? title : title.nonBlank ?? fallbackTitle)
    update(.board, ["kind": "board", "title": .string(title)])
    for (card, count) in commentCounts {
      board.apply(.put(card, fields: ["comments": .int(count)]))
    }
    let numbered = zip(comments, (-comments.count)...).map { draft, id in
      Comment(
        id: id, card: draft.card, author: draft.author, at: draft.at.description, text: draft.text,
        edited: draft.edited?.description)
    }
    let contents = BoardContents(board: board, comments: numbered, files: files)
    let report = ImportReport(
      format: format, title: title, counts: .init(of: contents), notes: notes.sentences,
      ambiguousDates: notes.ambiguousDates, reading: reading)
    return Import(contents: contents, report: report)
  }
}
