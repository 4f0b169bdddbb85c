extension SlicedWrites {
  /// Merges SQLite's search index into one segment, if an entry has been deleted since it last was.
  /// Returns whether it did.
  func mergeSearchIndexIfNeeded(reading reader: Database) throws -> Bool {
    let sql: StaticString = "SELECT 1 FROM settings WHERE name = 'searchNeedsMerge'"
    guard !reader.isPostgres, try reader.first(sql, map: { _ in true }) == true else {
      return false
    }
    // A negative count of pages begins a merge of all segments, and a positive one continues it.
    var pages = -32
    try repeating { rows in
      let before = rows.database.sqlite?.totalChanges ?? 0
      try rows.database.run("INSERT INTO search (search, rank) VALUES ('merge', ?)", .int(pages))
      pages = 32
      return (rows.database.sqlite?.totalChanges ?? 0) - before >= 2
    }
    try add { try $0.database.run("DELETE FROM settings WHERE name = 'searchNeedsMerge'") }
    try flush()
    return true
  }
}
