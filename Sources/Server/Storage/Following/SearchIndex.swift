import LiftboardCore

/// The full-text index: FTS5 in SQLite, and a table with a GIN index in PostgreSQL. Both hold the
/// words that ``SearchText`` makes, and find the same rows in the same order.
extension Database {
  /// With more boards than this, it is quicker to search all and leave out the others' results.
  private static let boardsNamedInSearch = 100

  /// Visits the board, the item and the comment of each entry that matches, newest first. Some may
  /// be of other `boards`.
  func search(
    for query: SearchText.Query, onlyInTitles: Bool, on boards: [String],
    while visit: (Row) throws -> Bool
  ) throws {
    guard isPostgres else {
      let scope =
        boards.count > Self.boardsNamedInSearch
        ? "" : " AND board : (\(boards.map { "\"\($0)\"" }.joined(separator: " OR ")))"
      return try scan(
        """
        SELECT search_entries.board, item, comment FROM search
        JOIN search_entries ON id = search.rowid WHERE search MATCH ? ORDER BY search.rowid DESC
        """, .text("\(onlyInTitles ? "title" : "{title text}") : (\(query.fts5))\(scope)"),
        while: visit)
    }
    // A `tsvector` forgets where the words of a long text are, so phrases are sought in the text.
    try scan(
      """
      SELECT search.board, item, comment FROM search JOIN search_entries ON id = rowid
      WHERE words @@ CAST(?1 AS tsquery) AND search.board = ANY(?2)
        AND ' ' || title || CASE WHEN ?3 THEN '' ELSE '  ' || text END || ' ' LIKE ALL(?4)
      ORDER BY rowid DESC
      """, .text(query.tsquery), .array(boards.map(Value.text)), .bool(onlyInTitles),
      .array(query.patterns.map(Value.text)), while: visit)
  }

  /// FTS5 keeps the words of deleted and replaced text until its segments are merged.
  func noteDeletedWords() throws {
    if !isPostgres { try send("INSERT OR IGNORE INTO settings VALUES ('searchNeedsMerge', 1)") }
  }
}

extension BoardRows {
  /// A part that is nil stays as it is. Unless `isNew`, what has no entry gets none.
  func index(_ item: ItemID, comment: Int, isNew: Bool, title: String?, text: String?) throws {
    if database.isPostgres {
      // It is one statement, so that a slice of many entries waits for no answer.
      try database.send(
        """
        WITH changed AS (
          UPDATE search SET title = coalesce(?4, title), text = coalesce(?5, text) WHERE rowid =
            (SELECT id FROM search_entries WHERE board = ?1 AND item = ?2 AND comment = ?3)),
        added AS (
          INSERT INTO search_entries (board, item, comment) SELECT ?1, ?2, ?3 WHERE ?6
          ON CONFLICT DO NOTHING RETURNING id)
        INSERT INTO search SELECT id, ?1, coalesce(?4, ''), coalesce(?5, '') FROM added
        """, board, .id(item), .int(comment), .text(title), .text(text), .bool(isNew))
    } else if let entry = try searchEntry(of: item, comment: comment) {
      try database.send(
        "UPDATE search SET title = coalesce(?, title), text = coalesce(?, text) WHERE rowid = ?",
        .text(title), .text(text), .int(entry))
    } else if isNew {
      try database.send(
        "INSERT INTO search_entries VALUES (NULL, ?, ?, ?)", board, .id(item), .int(comment))
      try database.send(
        "INSERT INTO search (rowid, board, title, text) VALUES (last_insert_rowid(), ?, ?, ?)",
        board, .text(title ?? ""), .text(text ?? ""))
    }
  }

  func searchEntry(of item: ItemID, comment: Int) throws -> Int? {
    try database.first(
      "SELECT id FROM search_entries WHERE board = ? AND item = ? AND comment = ?", board,
      .id(item), .int(comment)
    ) { $0.int(0) }
  }

  func deleteSearchEntry(_ id: Int) throws {
    try database.send("DELETE FROM search WHERE rowid = ?", .int(id))
    try database.send("DELETE FROM search_entries WHERE id = ?", .int(id))
    try database.noteDeletedWords()
  }
}

extension SearchText.Query {
  fileprivate var fts5: String {
    phrases.map { "\"\($0.joined(separator: " "))\"" }.joined(separator: " ") + (isOpen ? "*" : "")
  }

  /// The start of each word, as `starts_of_words` in the schema cuts it.
  fileprivate var tsquery: String {
    phrases.joined().map { "'\(String($0.unicodeScalars.prefix(32)))'" }.joined(separator: " & ")
      + (isOpen ? ":*" : "")
  }

  fileprivate var patterns: [String] {
    phrases.indices.map {
      "% \(phrases[$0].joined(separator: " "))\(isOpen && $0 == phrases.count - 1 ? "" : " ")%"
    }
  }
}
