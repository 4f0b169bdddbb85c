extension Schema {
  /// Part of format 3: webhooks, calendar feeds, and what boards do when the time comes.
  static let format3Automation: StaticString = """
    -- `cursor` is the last event that was delivered or left out.
    CREATE TABLE webhooks (
      id TEXT PRIMARY KEY, board TEXT NOT NULL, url TEXT NOT NULL, host TEXT NOT NULL,
      secret TEXT NOT NULL, maker_kind TEXT NOT NULL, maker TEXT NOT NULL, made_by TEXT NOT NULL,
      created INTEGER NOT NULL, format TEXT NOT NULL, kinds TEXT, revision INTEGER NOT NULL,
      cursor INTEGER NOT NULL);
    CREATE INDEX webhooks_by_board ON webhooks (board);
    CREATE TABLE webhook_deliveries (
      board TEXT NOT NULL, webhook TEXT NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL,
      seq INTEGER, status INTEGER, error TEXT,
      PRIMARY KEY (board, webhook, number)) WITHOUT ROWID;

    CREATE TABLE feeds (
      id TEXT PRIMARY KEY, hash TEXT NOT NULL, board TEXT, maker_kind TEXT NOT NULL,
      maker TEXT NOT NULL, made_by TEXT NOT NULL, created INTEGER NOT NULL);
    CREATE INDEX feeds_by_board ON feeds (board);

    -- A row is written with the event that sets its item's field, so no board has to be loaded to
    -- find what is due. A `checked` in the future shows that the clock has been put back.
    CREATE TABLE timers (
      board TEXT NOT NULL, item TEXT NOT NULL, seq INTEGER NOT NULL, since INTEGER NOT NULL,
      checked INTEGER NOT NULL, due INTEGER NOT NULL,
      PRIMARY KEY (board, item)) WITHOUT ROWID;
    CREATE INDEX timers_by_due ON timers (due);
    CREATE INDEX timers_by_check ON timers (checked);
    """
}
