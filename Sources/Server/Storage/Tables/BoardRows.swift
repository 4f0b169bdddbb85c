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
    try database.send(
      """
      INSERT INTO boards (id, title, created, owner_key, editor_key, viewer_key, seq, has_placeholders)
      VALUES (?, ?, ?, ?, ?, ?, 0, FALSE)
      """, board, .text(record.title),
      .int(time), key(.owner), key(.editor), key(.viewer))
    try database.send("DELETE FROM discarded_boards WHERE id = ?", board)
  }

  /// Makes the board not exist, and leaves its other rows to be purged.
  func discard() throws {
    try database.send("DELETE FROM boards WHERE id = ?", board)
    try database.send("DELETE FROM links WHERE board = ?", board)
    try database.send("DELETE FROM webhooks WHERE board = ?", board)
    try database.send("DELETE FROM feeds WHERE board = ?", board)
    try database.send("INSERT INTO discarded_boards VALUES (?) ON CONFLICT DO NOTHING", board)
  }

  /// Oldest first.
  func epochs() throws -> [Epoch] {
    try database.rows("SELECT id, first_seq FROM epochs WHERE board = ? ORDER BY number", board) {
      Epoch(id: $0.text(0), firstSeq: $0.int(1))
    }
  }

  /// Writes all of a batch but its events and its results.
  func insertRest(of batch: Batch, at time: Int) throws {
    if batch.records.first?.entry.event.seq == batch.epoch.firstSeq { try insert(batch.epoch) }
    for upload in batch.uploads { try insert(upload) }
    for comment in batch.comments { try insert(comment) }
    for record in batch.records { try follow(record.entry.event, at: time) }
    try beginErasures(of: batch, at: time)
  }

  private func insert(_ epoch: Epoch) throws {
    try database.send(
      """
      INSERT INTO epochs
      SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM epochs WHERE board = ?1
      """, board, .text(epoch.id), .int(epoch.firstSeq))
  }

  /// Keeps the tables that are derived from the log in step with it.
  private func follow(_ event: Event, at time: Int) throws {
    for case .put(let item, let fields) in event.changes {
      if item == .board, let title = fields["title"] {
        try database.send(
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
