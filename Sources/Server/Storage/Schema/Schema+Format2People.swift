extension Schema {
  /// The second half of format 2: accounts, and what is derived from the logs for them.
  static let format2People: StaticString = """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    CREATE TABLE accounts (
      id TEXT PRIMARY KEY, handle TEXT NOT NULL UNIQUE, name TEXT NOT NULL, email TEXT,
      color INTEGER NOT NULL, created INTEGER NOT NULL, password TEXT, issuer TEXT, subject TEXT,
      is_invited INTEGER NOT NULL, is_admin INTEGER NOT NULL, is_in_admin_group INTEGER NOT NULL,
      is_disabled INTEGER NOT NULL, link_generation INTEGER NOT NULL, deliveries TEXT NOT NULL);
    CREATE TABLE credentials (
      id TEXT PRIMARY KEY, hash TEXT NOT NULL, account TEXT NOT NULL, kind TEXT NOT NULL,
      name TEXT NOT NULL, created INTEGER NOT NULL, last_used INTEGER, id_token TEXT);

    ALTER TABLE boards ADD COLUMN has_links INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE boards ADD COLUMN everyone TEXT;
    CREATE TABLE members (
      board TEXT NOT NULL, account TEXT NOT NULL, role TEXT NOT NULL,
      PRIMARY KEY (board, account)) WITHOUT ROWID;
    CREATE TABLE links (
      id TEXT PRIMARY KEY, hash TEXT NOT NULL, board TEXT NOT NULL, name TEXT NOT NULL,
      role TEXT NOT NULL, created INTEGER NOT NULL, expires INTEGER, last_used INTEGER,
      creator TEXT);
    CREATE INDEX links_by_board ON links (board);
    CREATE TABLE audit (
      board TEXT NOT NULL, id INTEGER NOT NULL, time INTEGER NOT NULL, name TEXT NOT NULL,
      account TEXT, action TEXT NOT NULL, subject TEXT, role TEXT,
      PRIMARY KEY (board, id)) WITHOUT ROWID;
    -- An account says that it is this person of the board, and waits for an owner to agree.
    CREATE TABLE claims (
      board TEXT NOT NULL, account TEXT NOT NULL, person TEXT NOT NULL,
      PRIMARY KEY (board, account)) WITHOUT ROWID;
    CREATE TABLE board_marks (
      board TEXT NOT NULL, account TEXT NOT NULL, is_starred INTEGER NOT NULL, seen_seq INTEGER,
      PRIMARY KEY (board, account)) WITHOUT ROWID;
    CREATE TABLE watches (
      board TEXT NOT NULL, item TEXT NOT NULL, account TEXT NOT NULL, is_watching INTEGER NOT NULL,
      PRIMARY KEY (board, item, account)) WITHOUT ROWID;

    -- The tables below follow the log in the background, once there is an account. `followed_seq`
    -- is how far they have got. Events up to `quiet_seq` came before any account, and tell nobody.
    ALTER TABLE boards ADD COLUMN followed_seq INTEGER;
    ALTER TABLE boards ADD COLUMN quiet_seq INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE items (
      board TEXT NOT NULL, item TEXT NOT NULL, parent TEXT, title TEXT NOT NULL DEFAULT '',
      due TEXT, due_time INTEGER, is_done INTEGER NOT NULL DEFAULT 0,
      PRIMARY KEY (board, item)) WITHOUT ROWID;
    CREATE INDEX items_by_due ON items (due_time) WHERE due_time IS NOT NULL AND NOT is_done;
    CREATE TABLE assignees (
      board TEXT NOT NULL, item TEXT NOT NULL, account TEXT NOT NULL,
      PRIMARY KEY (board, item, account)) WITHOUT ROWID;
    CREATE INDEX assignees_by_account ON assignees (account);
    -- A row of `search` is a card, whose `comment` is 0, or one of its comments.
    CREATE TABLE search_entries (
      id INTEGER PRIMARY KEY, board TEXT NOT NULL, item TEXT NOT NULL, comment INTEGER NOT NULL,
      UNIQUE (board, item, comment));
    CREATE VIRTUAL TABLE search USING fts5 (
      board, title, text, tokenize = 'ascii', columnsize = 0, prefix = '2 3');

    -- `cause` is the event or the due date, so that nothing is told twice.
    CREATE TABLE notices (
      id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL, item TEXT NOT NULL,
      account TEXT NOT NULL, cause TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
      comment INTEGER, time INTEGER NOT NULL, is_read INTEGER NOT NULL, wants_mail INTEGER NOT NULL,
      is_guest INTEGER NOT NULL, UNIQUE (board, item, account, cause));
    CREATE INDEX notices_by_account ON notices (account, id);
    CREATE INDEX unread_notices ON notices (account, id) WHERE NOT is_read;
    -- A mail is composed as it is sent, so the queue has no text and no secret.
    CREATE TABLE mail_queue (
      account TEXT NOT NULL, kind TEXT NOT NULL, time INTEGER NOT NULL, attempts INTEGER NOT NULL,
      retry_time INTEGER NOT NULL, PRIMARY KEY (account, kind)) WITHOUT ROWID;
    """
}
