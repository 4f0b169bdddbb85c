import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// What a run of events did to one item, as far as the tables that span boards care.
struct ItemPatch {
  private static let followedFields = [
    "kind", "title", "description", "due", "done", "assignees", "number",
  ]

  var parent: ItemID?
  private(set) var fields = JSONObject()

  var isEmpty: Bool { parent == nil && fields.isEmpty }

  /// A `null` is kept, since it clears a column.
  mutating func merge(_ put: JSONObject) {
    for name in Self.followedFields { if let value = put[name] { fields[name] = value } }
  }
}

extension SlicedWrites {
  func apply(_ patch: ItemPatch, to item: ItemID) throws {
    guard !patch.isEmpty else { return }
    let fields = patch.fields
    try add(rows: 2) { try $0.save(patch, of: item) }
    let (title, text) = (fields["title"], fields["description"])
    guard fields["kind"] == "card" || title != nil || text != nil else { return }
    try index(
      item, comment: 0, isNew: fields["kind"] == "card", title: title.map { $0.string ?? "" },
      text: text.map { $0.string ?? "" })
  }

  func index(_ item: ItemID, comment: Int, isNew: Bool, title: String?, text: String?) throws {
    let (title, text) = (title.map(SearchText.indexed), text.map(SearchText.indexed))
    // Indexing a byte costs several times what storing it does.
    try add(rows: 2, bytes: ((title?.utf8.count ?? 0) + (text?.utf8.count ?? 0)) * 8) {
      try $0.index(item, comment: comment, isNew: isNew, title: title, text: text)
    }
  }

  /// Deletes all that has been derived from an item.
  func forget(_ item: ItemID, reading rows: BoardRows) throws {
    let entries = try rows.database.rows(
      """
      SELECT id, length(title) + length(text) FROM search_entries JOIN search ON search.rowid = id
      WHERE search_entries.board = ? AND item = ?
      """, rows.board, .id(item)
    ) { (id: $0.int(0), size: $0.int(1)) }
    for (id, size) in entries { try add(rows: 2, bytes: size * 8) { try $0.deleteSearchEntry(id) } }
    let statements: [StaticString] = [
      "DELETE FROM items WHERE board = ? AND item = ?",
      "DELETE FROM assignees WHERE board = ? AND item = ?",
      "DELETE FROM watches WHERE board = ? AND item = ?",
      "DELETE FROM notices WHERE board = ? AND item = ?",
    ]
    try add(rows: 2) { rows in
      for statement in statements { try rows.database.send(statement, rows.board, .id(item)) }
    }
  }

  /// The same for a comment.
  func forget(comment: Int, on card: ItemID, reading rows: BoardRows) throws {
    let entry = try rows.searchEntry(of: card, comment: comment)
    try add(rows: 4) { rows in
      if let entry { try rows.deleteSearchEntry(entry) }
      try rows.database.send(
        "DELETE FROM notices WHERE board = ? AND item = ? AND comment = ?", rows.board, .id(card),
        .int(comment))
    }
  }
}

extension BoardRows {
  /// Nil if it is archived or gone. It is one statement, since a list of cards asks for each.
  func card(_ item: ItemID) throws -> CardSummary? {
    let path = try database.rows(
      """
      WITH RECURSIVE path (depth, title, parent, number) AS (
        SELECT 0, title, parent, number FROM items WHERE board = ?1 AND item = ?2
          AND NOT EXISTS (SELECT 1 FROM erasures WHERE board = ?1 AND instr(erasures.items, ?3) > 0)
        UNION ALL SELECT depth + 1, items.title, items.parent, items.number
          FROM path CROSS JOIN items WHERE board = ?1 AND item = path.parent AND depth <= ?4)
      SELECT path.title, parent, number, boards.title FROM path, boards WHERE id = ?1 ORDER BY depth
      """, board, .id(item), .json(IDList.encoded([item])), .int(Limits.cardLevels)
    ) { (title: $0.text(0), parent: $0.text(1), number: $0.optionalInt(2), board: $0.text(3)) }
    guard path.count > 1, let list = path.last, list.parent == ItemID.board.rawValue else {
      return nil
    }
    return CardSummary(
      board: id, boardTitle: list.board, item: item, title: path[0].title, list: list.title,
      number: path[0].number)
  }

  /// The start of a comment, on one line. Nil if it has been removed.
  func excerpt(ofComment id: Int, on card: ItemID) throws -> String? {
    try database.first(
      "SELECT substr(text, 1, 141) FROM comments WHERE board = ? AND item = ? AND id = ?", board,
      .id(card), .int(id)
    ) { row in
      let scalars = row.text(0).unicodeScalars
      let words = String(scalars.prefix(140)).split(whereSeparator: \.isWhitespace)
      return words.joined(separator: " ") + (scalars.count > 140 ? "…" : "")
    }
  }

  fileprivate func save(_ patch: ItemPatch, of item: ItemID) throws {
    let fields = patch.fields
    let title = fields["title"].map { String(($0.string ?? "").unicodeScalars.prefix(200)) }
    let dueTime = fields["due"]?.string.flatMap(Int.init(instant:))
    try database.send(
      """
      INSERT INTO items VALUES (?1, ?2, ?3, coalesce(?4, ''), ?5, ?6, coalesce(?7, FALSE), ?9)
      ON CONFLICT (board, item) DO UPDATE SET
        parent = coalesce(?3, items.parent), title = coalesce(?4, items.title),
        due = CASE WHEN ?8 THEN ?5 ELSE items.due END,
        due_time = CASE WHEN ?8 THEN ?6 ELSE items.due_time END,
        is_done = coalesce(?7, items.is_done), number = coalesce(?9, items.number)
      """, board, .id(item), .text(patch.parent?.rawValue), .text(title),
      .text(fields["due"]?.string), .int(dueTime),
      .bool(fields["done"].map { $0 == true }),
      .bool(fields["due"] != nil), .int(fields["number"]?.int))
    guard let assignees = fields["assignees"] else { return }
    try database.send("DELETE FROM assignees WHERE board = ? AND item = ?", board, .id(item))
    for account in assignees.accounts {
      try database.send("INSERT INTO assignees VALUES (?, ?, ?)", board, .id(item), .text(account))
    }
  }
}

extension JSON {
  /// The accounts among a set of people.
  var accounts: Set<String> {
    Set((array ?? []).compactMap { $0.string.flatMap { ItemID(rawValue: $0).account } })
  }
}
