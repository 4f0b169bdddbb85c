extension Schema {
  /// Part of format 3.
  static let transfers: StaticString = """
    -- Cards that are on their way from this board to another. A board has one such move at a time.
    CREATE TABLE transfers (board TEXT PRIMARY KEY, intent TEXT NOT NULL) WITHOUT ROWID;
    """
}
