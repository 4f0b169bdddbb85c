import LiftboardCoordinator
import LiftboardCore

extension Schema {
  static let format2: StaticString = """
    -- `log_bytes` is the size of its events, `indexed_seq` the last one in `item_events`, and
    -- `erased_seq` the last whose deleted items have been erased everywhere.
    ALTER TABLE boards ADD COLUMN log_bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE boards ADD COLUMN indexed_seq INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE boards ADD COLUMN erased_seq INTEGER NOT NULL DEFAULT 0;

    -- Boards whose rows are to be purged: deleted ones, and new ones until they are whole.
    CREATE TABLE discarded_boards (id TEXT PRIMARY KEY) WITHOUT ROWID;

    CREATE TABLE epochs (
      board TEXT NOT NULL, number INTEGER NOT NULL, id TEXT NOT NULL, first_seq INTEGER NOT NULL,
      PRIMARY KEY (board, number)) WITHOUT ROWID;
    -- A client of format 1 names a start of the server. Each start that added to a board becomes
    -- one of its epochs, and so do the last 100, which clients may still name.
    INSERT INTO epochs
      SELECT boards.id, number, history, coalesce(
        (SELECT min(first_seq) FROM eras WHERE board = boards.id AND run >= number), seq + 1)
      FROM boards, runs
      WHERE number > (SELECT max(number) FROM runs) - 100
        OR EXISTS (SELECT 1 FROM eras WHERE board = boards.id AND run = number);
    DROP TABLE runs;
    DROP TABLE eras;

    -- Anything large is a document in parts, so that it can be written and deleted in slices. One
    -- that is not live is being written, or is to be deleted.
    CREATE TABLE documents (id INTEGER PRIMARY KEY, board TEXT NOT NULL, is_live INTEGER NOT NULL);
    CREATE INDEX documents_by_board ON documents (board, is_live);
    CREATE TABLE document_parts (
      document INTEGER NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL,
      PRIMARY KEY (document, number));

    -- A board is its latest checkpoint and the events after it. Earlier ones are its past.
    ALTER TABLE checkpoints RENAME TO old_checkpoints;
    CREATE TABLE checkpoints (
      board TEXT NOT NULL, seq INTEGER NOT NULL, document INTEGER NOT NULL,
      parts INTEGER NOT NULL, bytes INTEGER NOT NULL,
      PRIMARY KEY (board, seq)) WITHOUT ROWID;

    -- A large event's subjects, reversal and event are in a document, and its row has a summary.
    ALTER TABLE events ADD COLUMN document INTEGER;
    ALTER TABLE events ADD COLUMN summary TEXT;
    -- The events that are about each item. A row has a run of them, between spaces.
    CREATE TABLE item_events (
      board TEXT NOT NULL, item TEXT NOT NULL, first_seq INTEGER NOT NULL, seqs TEXT NOT NULL,
      PRIMARY KEY (board, item, first_seq)) WITHOUT ROWID;

    -- What the event `seq` deleted for good, until it has been erased from every other table: the
    -- ids of items, between spaces, or a comment's.
    CREATE TABLE erasures (
      board TEXT NOT NULL, seq INTEGER NOT NULL, comment INTEGER, items TEXT NOT NULL);
    CREATE INDEX erasures_by_board ON erasures (board, seq);
    CREATE INDEX results_with_refusals ON results (board, seq) WHERE refusals IS NOT NULL;

    ALTER TABLE comments ADD COLUMN account TEXT;

    -- What an import left that was cut short.
    DELETE FROM comments WHERE board NOT IN (SELECT id FROM boards);
    UPDATE boards SET log_bytes =
      (SELECT total(length(event) + length(reversal)) FROM events WHERE board = id);
    """

  @Sendable static func convertToFormat2(_ database: Database) throws {
    try database.execute(script: format2People)
    for board in try database.rows("SELECT id FROM boards", map: { $0.text(0) }) {
      let rows = BoardRows(database: database, id: board)
      try moveLargeEvents(rows)
      try splitCheckpoint(rows)
    }
    try database.execute(script: "DROP TABLE old_checkpoints")
  }

  private static func moveLargeEvents(_ rows: BoardRows) throws {
    let seqs = try rows.database.rows(
      """
      SELECT seq FROM events
      WHERE board = ? AND length(event) + length(reversal) + length(subjects) > ?
      """, rows.board, .int(LogRecord.largestInline)
    ) { $0.int(0) }
    for seq in seqs {
      // A damaged event must not keep the other boards from opening. `check` reports it.
      guard let entry = try? rows.record(seq)?.decoded() else { continue }
      let writes = SlicedWrites(inTransactionOf: rows)
      try writes.replace(LogRecord(entry))
    }
  }

  private static func splitCheckpoint(_ rows: BoardRows) throws {
    let found = try rows.database.first(
      "SELECT seq, state FROM old_checkpoints WHERE board = ?", rows.board
    ) { (seq: $0.int(0), bytes: $0.bytes(1)) }
    guard let (seq, bytes) = found else { return }
    let writes = SlicedWrites(inTransactionOf: rows)
    guard let state = try? BoardState(parts: [bytes], seq: seq) else {
      return try writes.insertCheckpoint(at: seq, partCount: 1) { _ in bytes }
    }
    try writes.insertCheckpoint(CheckpointEncoder(state))

    // Format 1 relied on the next checkpoint to get rid of what had been deleted since this one.
    var (latest, deleted) = (state, Set<ItemID>())
    for record in try rows.records(after: seq) {
      guard let entry = try? record.decoded() else { break }
      deleted.formUnion(latest.apply(entry))
    }
    try writes.eraseFromCheckpoints(deleted, before: .max, reading: rows)
  }
}
