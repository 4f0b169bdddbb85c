extension Schema {
  static let format3: StaticString = """
    ALTER TABLE comments ADD COLUMN edited TEXT;
    -- The events that replaced a comment's text, which are erased with it.
    CREATE TABLE comment_edits (
      board TEXT NOT NULL, comment INTEGER NOT NULL, seq INTEGER NOT NULL,
      PRIMARY KEY (board, comment, seq)) WITHOUT ROWID;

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

    -- Cards that are on their way from this board to another. A board has one such move at a time.
    CREATE TABLE transfers (board TEXT PRIMARY KEY, intent TEXT NOT NULL) WITHOUT ROWID;

    ALTER TABLE items ADD COLUMN number INTEGER;
    CREATE INDEX items_by_number ON items (board, number) WHERE number IS NOT NULL;

    -- An owner has erased the events up to `past_seq`, which came before `past_time`. Readers hide
    -- them at once, and the background thread then deletes them.
    ALTER TABLE boards ADD COLUMN past_seq INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE boards ADD COLUMN past_time INTEGER;
    -- Whether viewers may read the past.
    ALTER TABLE boards ADD COLUMN is_past_open INTEGER NOT NULL DEFAULT 0;
    """
}
