/// The tables. A released step is never edited: a change to the schema is a further step.
enum Schema {
  struct Step: Sendable {
    let script: StaticString
    /// Runs after the script, for what SQL cannot say.
    var convert: @Sendable (Database) throws -> Void = { _ in }
  }

  /// Step n takes a database from format n to format n + 1.
  static let steps = [
    Step(script: format1), Step(script: format2, convert: convertToFormat2),
    Step(script: format3, convert: convertToFormat3),
  ]

  /// “Liftbord” in ASCII.
  private static let lockKey = 0x4C69_6674_626F_7264

  static func steps(for database: Database) -> [Step] {
    database.isPostgres ? postgresSteps : steps
  }

  /// Whether the database has taken every step.
  static func isCurrent(_ database: Database) throws -> Bool {
    try database.version == steps(for: database).count
  }

  private static let format1: StaticString = """
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;

    -- Each start of the server, and the first event that it added to each board.
    CREATE TABLE runs (number INTEGER PRIMARY KEY, history TEXT NOT NULL);
    CREATE TABLE eras (
      board TEXT NOT NULL, run INTEGER NOT NULL, first_seq INTEGER NOT NULL,
      PRIMARY KEY (board, run)) WITHOUT ROWID;

    CREATE TABLE boards (
      id TEXT PRIMARY KEY, title TEXT NOT NULL, created INTEGER NOT NULL,
      owner_key TEXT NOT NULL, editor_key TEXT NOT NULL, viewer_key TEXT NOT NULL,
      seq INTEGER NOT NULL, has_placeholders INTEGER NOT NULL) WITHOUT ROWID;

    -- A board is its checkpoint, and then the events that follow it.
    CREATE TABLE checkpoints (board TEXT PRIMARY KEY, seq INTEGER NOT NULL, state TEXT NOT NULL);
    -- `subjects` has the ids of the items that the event is about, each between spaces.
    CREATE TABLE events (
      board TEXT NOT NULL, seq INTEGER NOT NULL, cause TEXT NOT NULL, subjects TEXT NOT NULL,
      reversal TEXT NOT NULL, event TEXT NOT NULL,
      PRIMARY KEY (board, seq)) WITHOUT ROWID;

    CREATE TABLE results (
      board TEXT NOT NULL, peer TEXT NOT NULL, op TEXT NOT NULL, status TEXT NOT NULL,
      seq INTEGER NOT NULL, has_event INTEGER NOT NULL, refusals TEXT, time INTEGER NOT NULL,
      PRIMARY KEY (board, peer, op)) WITHOUT ROWID;

    CREATE TABLE comments (
      board TEXT NOT NULL, item TEXT NOT NULL, id INTEGER NOT NULL, author TEXT NOT NULL,
      at TEXT NOT NULL, text TEXT NOT NULL,
      PRIMARY KEY (board, item, id)) WITHOUT ROWID;

    -- The bytes are in the folder `files`, under `hash`. `upload` names the file's thumbnail.
    CREATE TABLE files (
      board TEXT NOT NULL, id TEXT NOT NULL, hash TEXT NOT NULL, name TEXT NOT NULL,
      media_type TEXT NOT NULL, size INTEGER NOT NULL, upload TEXT NOT NULL,
      PRIMARY KEY (board, id)) WITHOUT ROWID;
    CREATE INDEX files_by_hash ON files (hash);
    -- Each card that has had a file. An undo can bring it back until the card is deleted.
    CREATE TABLE file_uses (
      board TEXT NOT NULL, item TEXT NOT NULL, file TEXT NOT NULL,
      PRIMARY KEY (board, item, file)) WITHOUT ROWID;
    CREATE INDEX file_uses_by_file ON file_uses (board, file);
    CREATE TABLE thumbnails (
      board TEXT NOT NULL, upload TEXT NOT NULL, is_claimed INTEGER NOT NULL, bytes BLOB NOT NULL,
      PRIMARY KEY (board, upload));
    """

  /// The format of a folder's database, which no other process may be writing.
  static func knownVersion(of folder: DataFolder) throws -> Int {
    let database = try Database(folder.database, to: .readAtRest)
    try requireKnown(database)
    return try database.version
  }

  /// Throws, having changed nothing, if a later release wrote the database.
  static func requireKnown(_ database: Database, steps: [Step]? = nil) throws {
    let steps = steps ?? self.steps(for: database)
    let version = try database.version
    guard (0...steps.count).contains(version) else {
      throw StorageError(
        "it is from a newer Liftboard (format \(version), and this one reads up to \(steps.count))")
    }
  }

  /// Takes all the missing steps, or none.
  static func migrate(_ database: Database, steps: [Step]? = nil) throws {
    try database.transaction { try takeMissingSteps(in: database, steps: steps) }
  }

  /// Call it in a transaction. Other servers that are starting wait here until that ends.
  static func waitForOthers(in database: Database) throws {
    if database.isPostgres { try database.run("SELECT pg_advisory_xact_lock(?)", .int(lockKey)) }
  }

  /// Call it in a transaction.
  static func takeMissingSteps(in database: Database, steps: [Step]? = nil) throws {
    let steps = steps ?? self.steps(for: database)
    try waitForOthers(in: database)
    try requireKnown(database, steps: steps)
    guard case let version = try database.version, version < steps.count else { return }
    for step in steps[version...] {
      try database.execute(script: step.script)
      try step.convert(database)
    }
    try database.connection.setVersion(steps.count)
  }
}
