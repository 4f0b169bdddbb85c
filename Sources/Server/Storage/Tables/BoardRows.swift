import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// One board's part of the database. Each extension has the SQL of one table or two.
struct BoardRows {
  /// How far the log and the work that follows it have got.
  struct Progress {
    let seq: Int
    let indexedSeq: Int
    let erasedSeq: Int
    /// The events up to this one have been erased by an owner, or are about to be.
    let pastSeq: Int
  }

  let database: Database
  let id: String

  var board: Value { .text(id) }

  /// Nil if there is no such board.
  func progress() throws -> Progress? {
    try database.first(
      "SELECT seq, indexed_seq, erased_seq, past_seq FROM boards WHERE id = ?", board
    ) {
      Progress(seq: $0.int(0), indexedSeq: $0.int(1), erasedSeq: $0.int(2), pastSeq: $0.int(3))
    }
  }

  /// Makes the board exist. Its other rows are there already.
  func insert(_ record: BoardRecord, at time: Int) throws {
    let key = { (role: Role) in Value.text(record.keys[role] ?? "") }
    try database.run(
      """
      INSERT INTO boards (id, title, created, owner_key, editor_key, viewer_key, seq, has_placeholders)
      VALUES (?, ?, ?, ?, ?, ?, 0, 0)
      """, board, .text(record.title),
      .int(time), key(.owner), key(.editor), key(.viewer))
    try database.run("DELETE FROM discarded_boards WHERE id = ?", board)
  }

  /// Makes the board not exist, and leaves its other rows to be purged.
  func discard() throws {
    try database.run("DELETE FROM boards WHERE id = ?", board)
    try database.run("DELETE FROM links WHERE board = ?", board)
    try database.run("DELETE FROM webhooks WHERE board = ?", board)
    try database.run("DELETE FROM feeds WHERE board = ?", board)
    try database.run("INSERT OR IGNORE INTO discarded_boards VALUES (?)", board)
  }

  /// Oldest first.
  func epochs() throws -> [Epoch] {
    try database.rows("SELECT id, first_seq FROM epochs WHERE board = ? ORDER BY number", board) {
      Epoch(id: $0.text(0), firstSeq: $0.int(1))
    }
  }

  /// Writes a batch. Returns false, having written nothing, if the stored board is not at the `seq`
  /// that the batch expects.
  func append(_ batch: Batch, at time: Int) throws -> Bool {
    let records = batch.records.map { LogRecord($0.entry, encodedEvent: $0.encodedEvent) }
    let changed = try database.run(
      """
      UPDATE boards SET seq = seq + ?, log_bytes = log_bytes + ?, has_placeholders = ?
      WHERE id = ? AND seq = ?
      """, .int(records.count), .int(records.reduce(0) { $0 + $1.byteCount }),
      .bool(batch.hasPlaceholders), board, .int(batch.expectedSeq))
    guard changed == 1 else { return false }

    if records.first?.seq == batch.epoch.firstSeq { try insert(batch.epoch) }
    for upload in batch.uploads { try insert(upload) }
    for record in records { try insert(record) }
    for comment in batch.comments { try insert(comment) }
    for record in batch.records { try follow(record.entry.event, at: time) }
    for (key, result) in batch.results { try insert(result, for: key, at: time) }
    try beginErasures(of: batch, at: time)
    return true
  }

  private func insert(_ epoch: Epoch) throws {
    try database.run(
      """
      INSERT INTO epochs
      SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM epochs WHERE board = ?1
      """, board, .text(epoch.id), .int(epoch.firstSeq))
  }

  /// Keeps the tables that are derived from the log in step with it.
  private func follow(_ event: Event, at time: Int) throws {
    for case .put(let item, let fields) in event.changes {
      if item == .board, let title = fields["title"] {
        try database.run(
          "UPDATE boards SET title = ? WHERE id = ?", .text(title.string ?? ""), board)
      }
      try noteUses(of: Item(fields: fields).files, by: item)
      try noteTimer(in: fields, of: item, seq: event.seq, at: time)
    }
    if let change = event.editedComment { try edit(change, by: event) }
    guard let change = event.comment else { return }
    guard let text = change.text else { return try deleteComment(change.id, on: change.card) }
    try insert(
      Comment(
        id: change.id, card: change.card, author: event.by.name, account: event.by.account,
        at: event.at, text: text))
  }
}

extension Database {
  /// Oldest first.
  func boards() throws -> [BoardRecord] {
    try rows(
      """
      SELECT id, owner_key, editor_key, viewer_key, title, has_placeholders FROM boards
      ORDER BY created, id
      """
    ) { row in
      BoardRecord(
        id: row.text(0), keys: [.owner: row.text(1), .editor: row.text(2), .viewer: row.text(3)],
        title: row.text(4), hasPlaceholders: row.int(5) == 1)
    }
  }
}
