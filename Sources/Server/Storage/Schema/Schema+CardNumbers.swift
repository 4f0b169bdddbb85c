extension Schema {
  /// Part of format 3: the numbers of cards, for search and My cards.
  static let cardNumbers: StaticString = """
    ALTER TABLE items ADD COLUMN number INTEGER;
    CREATE INDEX items_by_number ON items (board, number) WHERE number IS NOT NULL;
    """
}
