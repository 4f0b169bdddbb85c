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
  /// A card's title and its list's, or nil if it is archived or gone.
  func location(of item: ItemID) throws -> (title: String, list: String)? {
    var (titles, cursor) = ([String](), item)
    while cursor != .board, titles.count <= Limits.cardLevels + 1 {
      let row = try database.first(
        "SELECT title, parent FROM items WHERE board = ? AND item = ?", board, .id(cursor)
      ) { (title: $0.text(0), parent: ItemID(rawValue: $0.text(1))) }
      guard let row else { return nil }
      titles.append(row.title)
      cursor = row.parent
    }
    guard cursor == .board, titles.count > 1, try !isBeingErased(item) else { return nil }
    return (titles[0], titles[titles.count - 1])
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
      """, board, .id(item), Value(patch.parent?.rawValue), Value(title),
      Value(fields["due"]?.string), Value(dueTime),
      .bool(fields["done"].map { $0 == true }),
      .bool(fields["due"] != nil), Value(fields["number"]?.int))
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
