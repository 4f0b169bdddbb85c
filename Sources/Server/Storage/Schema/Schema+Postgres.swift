extension Schema {
  /// PostgreSQL's formats have their own numbers. Its first has the tables of SQLite's third, which
  /// says what they are for, with the same columns in the same order.
  static let postgresSteps = [
    Step(script: postgresFormat1), Step(script: sharedBlobs), Step(script: cluster),
  ]

  /// Those that make the tables of SQLite's present format. `migrate` fills them before the rest.
  static let postgresStepsToMatchSQLite = Array(postgresSteps.prefix(1))

  private static let postgresFormat1: StaticString = """
    -- Text that compares by its bytes, whatever the database's locale is.
    CREATE DOMAIN string AS TEXT COLLATE "C";

    CREATE TABLE secrets (name string PRIMARY KEY, value BYTEA NOT NULL);
    CREATE TABLE settings (name string PRIMARY KEY, value BIGINT NOT NULL);

    -- Every commit changes a row here, and the room in its page spares the index that.
    CREATE TABLE boards (
      id string PRIMARY KEY, title string NOT NULL, created BIGINT NOT NULL,
      owner_key string NOT NULL, editor_key string NOT NULL, viewer_key string NOT NULL,
      seq BIGINT NOT NULL, has_placeholders BOOLEAN NOT NULL, log_bytes BIGINT NOT NULL DEFAULT 0,
      indexed_seq BIGINT NOT NULL DEFAULT 0, erased_seq BIGINT NOT NULL DEFAULT 0,
      has_links BOOLEAN NOT NULL DEFAULT TRUE, everyone string, followed_seq BIGINT,
      quiet_seq BIGINT NOT NULL DEFAULT 0, past_seq BIGINT NOT NULL DEFAULT 0, past_time BIGINT,
      is_past_open BOOLEAN NOT NULL DEFAULT FALSE) WITH (fillfactor = 50);
    CREATE TABLE discarded_boards (id string PRIMARY KEY);
    CREATE TABLE epochs (
      board string, number BIGINT, id string NOT NULL, first_seq BIGINT NOT NULL,
      PRIMARY KEY (board, number));
    CREATE TABLE documents (id BIGINT PRIMARY KEY, board string NOT NULL, is_live BOOLEAN NOT NULL);
    CREATE INDEX documents_by_board ON documents (board, is_live);
    CREATE TABLE document_parts (
      document BIGINT, number BIGINT, bytes BYTEA NOT NULL, PRIMARY KEY (document, number));
    CREATE TABLE checkpoints (
      board string, seq BIGINT, document BIGINT NOT NULL, parts BIGINT NOT NULL,
      bytes BIGINT NOT NULL, PRIMARY KEY (board, seq));
    CREATE TABLE events (
      board string, seq BIGINT, cause string NOT NULL, subjects string NOT NULL,
      reversal string NOT NULL, event string NOT NULL, document BIGINT, summary string,
      PRIMARY KEY (board, seq));
    CREATE TABLE item_events (
      board string, item string, first_seq BIGINT, seqs string NOT NULL,
      PRIMARY KEY (board, item, first_seq));
    CREATE TABLE results (
      board string, peer string, op string, status string NOT NULL, seq BIGINT NOT NULL,
      has_event BOOLEAN NOT NULL, refusals string, time BIGINT NOT NULL,
      PRIMARY KEY (board, peer, op));
    CREATE INDEX results_with_refusals ON results (board, seq) WHERE refusals IS NOT NULL;
    CREATE TABLE erasures (
      board string NOT NULL, seq BIGINT NOT NULL, comment BIGINT, items string NOT NULL);
    CREATE INDEX erasures_by_board ON erasures (board, seq);
    CREATE TABLE comments (
      board string, item string, id BIGINT, author string NOT NULL, at string NOT NULL,
      text string NOT NULL, account string, edited string, PRIMARY KEY (board, item, id));
    CREATE TABLE comment_edits (
      board string, comment BIGINT, seq BIGINT, PRIMARY KEY (board, comment, seq));
    CREATE TABLE transfers (board string PRIMARY KEY, intent string NOT NULL);

    CREATE TABLE files (
      board string, id string, hash string NOT NULL, name string NOT NULL,
      media_type string NOT NULL, size BIGINT NOT NULL, upload string NOT NULL,
      PRIMARY KEY (board, id));
    CREATE INDEX files_by_hash ON files (hash);
    CREATE TABLE file_uses (board string, item string, file string, PRIMARY KEY (board, item, file));
    CREATE INDEX file_uses_by_file ON file_uses (board, file);
    CREATE TABLE thumbnails (
      board string, upload string, is_claimed BOOLEAN NOT NULL, bytes BYTEA NOT NULL,
      PRIMARY KEY (board, upload));

    CREATE TABLE accounts (
      id string PRIMARY KEY, handle string NOT NULL UNIQUE, name string NOT NULL, email string,
      color BIGINT NOT NULL, created BIGINT NOT NULL, password string, issuer string, subject string,
      is_invited BOOLEAN NOT NULL, is_admin BOOLEAN NOT NULL, is_in_admin_group BOOLEAN NOT NULL,
      is_disabled BOOLEAN NOT NULL, link_generation BIGINT NOT NULL, deliveries string NOT NULL);
    CREATE TABLE credentials (
      id string PRIMARY KEY, hash string NOT NULL, account string NOT NULL, kind string NOT NULL,
      name string NOT NULL, created BIGINT NOT NULL, last_used BIGINT, id_token string);
    CREATE TABLE members (
      board string, account string, role string NOT NULL, PRIMARY KEY (board, account));
    CREATE TABLE links (
      id string PRIMARY KEY, hash string NOT NULL, board string NOT NULL, name string NOT NULL,
      role string NOT NULL, created BIGINT NOT NULL, expires BIGINT, last_used BIGINT,
      creator string);
    CREATE INDEX links_by_board ON links (board);
    -- Any server may add to a board's record, so its ids come from a sequence.
    CREATE TABLE audit (
      board string, id BIGSERIAL, time BIGINT NOT NULL, name string NOT NULL, account string,
      action string NOT NULL, subject string, role string, PRIMARY KEY (board, id));
    CREATE TABLE claims (
      board string, account string, person string NOT NULL, PRIMARY KEY (board, account));
    CREATE TABLE board_marks (
      board string, account string, is_starred BOOLEAN NOT NULL, seen_seq BIGINT,
      PRIMARY KEY (board, account));
    CREATE TABLE watches (
      board string, item string, account string, is_watching BOOLEAN NOT NULL,
      PRIMARY KEY (board, item, account));

    CREATE TABLE items (
      board string, item string, parent string, title string NOT NULL DEFAULT '', due string,
      due_time BIGINT, is_done BOOLEAN NOT NULL DEFAULT FALSE, number BIGINT,
      PRIMARY KEY (board, item));
    CREATE INDEX items_by_due ON items (due_time) WHERE due_time IS NOT NULL AND NOT is_done;
    CREATE INDEX items_by_number ON items (board, number) WHERE number IS NOT NULL;
    CREATE TABLE assignees (
      board string, item string, account string, PRIMARY KEY (board, item, account));
    CREATE INDEX assignees_by_account ON assignees (account);
    CREATE TABLE search_entries (
      id BIGSERIAL PRIMARY KEY, board string NOT NULL, item string NOT NULL,
      comment BIGINT NOT NULL, UNIQUE (board, item, comment));
    -- `words` only narrows a search. It has the start of each word, and not their order.
    CREATE FUNCTION starts_of_words(TEXT) RETURNS tsvector IMMUTABLE LANGUAGE SQL
      RETURN array_to_tsvector(
        ARRAY(SELECT left(word, 32) FROM string_to_table($1, ' ') AS word WHERE word != ''));
    CREATE TABLE search (
      rowid BIGINT PRIMARY KEY, board string NOT NULL, title string NOT NULL, text string NOT NULL,
      words tsvector GENERATED ALWAYS AS (starts_of_words(title || ' ' || text)) STORED);
    CREATE INDEX search_by_words ON search USING gin (words) WITH (gin_pending_list_limit = 256);
    CREATE INDEX search_by_board ON search (board);
    CREATE TABLE notices (
      id BIGSERIAL PRIMARY KEY, board string NOT NULL, item string NOT NULL, account string NOT NULL,
      cause string NOT NULL, kind string NOT NULL, name string NOT NULL, comment BIGINT,
      time BIGINT NOT NULL, is_read BOOLEAN NOT NULL, wants_mail BOOLEAN NOT NULL,
      is_guest BOOLEAN NOT NULL, UNIQUE (board, item, account, cause));
    CREATE INDEX notices_by_account ON notices (account, id);
    CREATE INDEX unread_notices ON notices (account, id) WHERE NOT is_read;
    CREATE TABLE mail_queue (
      account string, kind string, time BIGINT NOT NULL, attempts BIGINT NOT NULL,
      retry_time BIGINT NOT NULL, PRIMARY KEY (account, kind));

    CREATE TABLE webhooks (
      id string PRIMARY KEY, board string NOT NULL, url string NOT NULL, host string NOT NULL,
      secret string NOT NULL, maker_kind string NOT NULL, maker string NOT NULL,
      made_by string NOT NULL, created BIGINT NOT NULL, format string NOT NULL, kinds string,
      revision BIGINT NOT NULL, cursor BIGINT NOT NULL);
    CREATE INDEX webhooks_by_board ON webhooks (board);
    CREATE TABLE webhook_deliveries (
      board string, webhook string, number BIGINT, time BIGINT NOT NULL, seq BIGINT, status BIGINT,
      error string, PRIMARY KEY (board, webhook, number));
    CREATE TABLE feeds (
      id string PRIMARY KEY, hash string NOT NULL, board string, maker_kind string NOT NULL,
      maker string NOT NULL, made_by string NOT NULL, created BIGINT NOT NULL);
    CREATE INDEX feeds_by_board ON feeds (board);
    CREATE TABLE timers (
      board string, item string, seq BIGINT NOT NULL, since BIGINT NOT NULL, checked BIGINT NOT NULL,
      due BIGINT NOT NULL, PRIMARY KEY (board, item));
    CREATE INDEX timers_by_due ON timers (due);
    CREATE INDEX timers_by_check ON timers (checked);

    -- The planner's statistics keep samples of a column, which would outlive an erasure.
    ALTER TABLE boards ALTER title SET STATISTICS 0;
    ALTER TABLE document_parts ALTER bytes SET STATISTICS 0;
    ALTER TABLE events
      ALTER reversal SET STATISTICS 0, ALTER event SET STATISTICS 0, ALTER summary SET STATISTICS 0;
    ALTER TABLE results ALTER refusals SET STATISTICS 0;
    ALTER TABLE comments ALTER text SET STATISTICS 0;
    ALTER TABLE files ALTER name SET STATISTICS 0;
    ALTER TABLE thumbnails ALTER bytes SET STATISTICS 0;
    ALTER TABLE items ALTER title SET STATISTICS 0;
    ALTER TABLE search
      ALTER title SET STATISTICS 0, ALTER text SET STATISTICS 0, ALTER words SET STATISTICS 0;

    -- JSON with a NUL anywhere in it cannot be read, so this shows another character there.
    CREATE FUNCTION without_nul(TEXT) RETURNS json IMMUTABLE LANGUAGE SQL
      RETURN CAST(replace($1, chr(92) || 'u0000', chr(92) || 'uffff') AS json);
    -- Statements that both databases run use SQLite's name.
    CREATE FUNCTION instr(TEXT, TEXT) RETURNS INTEGER IMMUTABLE LANGUAGE SQL RETURN strpos($1, $2);
    """
}
