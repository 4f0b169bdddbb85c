import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// One board's part of the database. Each extension has the SQL of one table or two.
struct BoardRows {
  let database: Database
  let id: String

  var board: Value { .text(id) }

  func insert(_ keys: BoardKeys, title: String, checkpoint: [UInt8], at time: Int) throws {
    let key = { (role: Role) in Value.text(keys.keys[role] ?? "") }
    try database.run(
      "INSERT INTO boards VALUES (?, ?, ?, ?, ?, ?, 0, 0)", board, .text(title), .int(time),
      key(.owner), key(.editor), key(.viewer))
    try database.run("INSERT INTO checkpoints VALUES (?, 0, ?)", board, .json(checkpoint))
  }

  func update(_ keys: BoardKeys) throws {
    let key = { (role: Role) in Value.text(keys.keys[role] ?? "") }
    try database.run(
      "UPDATE boards SET owner_key = ?, editor_key = ?, viewer_key = ? WHERE id = ?", key(.owner),
      key(.editor), key(.viewer), board)
  }

  /// Returns the hashes of the files that it had.
  func delete() throws -> [String] {
    let hashes = try database.rows("SELECT hash FROM files WHERE board = ?", board) { $0.text(0) }
    let statements: [StaticString] = [
      "DELETE FROM boards WHERE id = ?", "DELETE FROM checkpoints WHERE board = ?",
      "DELETE FROM eras WHERE board = ?", "DELETE FROM events WHERE board = ?",
      "DELETE FROM results WHERE board = ?", "DELETE FROM comments WHERE board = ?",
      "DELETE FROM files WHERE board = ?", "DELETE FROM file_uses WHERE board = ?",
      "DELETE FROM thumbnails WHERE board = ?",
    ]
    for statement in statements { try database.run(statement, board) }
    return hashes
  }

  func saveCheckpoint(_ encoded: [UInt8], seq: Int) throws {
    try database.run(
      "UPDATE checkpoints SET seq = ?1, state = ?2 WHERE board = ?3 AND seq < ?1", .int(seq),
      .json(encoded), board)
  }

  /// Writes a batch, and returns the hashes of the files that the board no longer has. Returns nil,
  /// having written nothing, if the stored board is not at the `seq` that the batch expects.
  func append(_ batch: Batch, run: Int, at time: Int) throws -> [String]? {
    let changed = try database.run(
      "UPDATE boards SET seq = ?, has_placeholders = ? WHERE id = ? AND seq = ?",
      .int(batch.expectedSeq + batch.records.count), .bool(batch.hasPlaceholders), board,
      .int(batch.expectedSeq))
    guard changed == 1 else { return nil }
    try database.run(
      "INSERT OR IGNORE INTO eras VALUES (?, ?, ?)", board, .int(run), .int(batch.expectedSeq + 1))

    for upload in batch.uploads { try insert(upload) }
    for record in batch.records {
      try insert(record)
      try follow(record.entry.event)
    }
    for (key, verdict) in batch.verdicts { try insert(verdict, for: key, at: time) }

    let removed = batch.records.flatMap(\.removed)
    guard !removed.isEmpty else { return [] }
    // A placeholder that has become an attachment was not deleted, and its name may stay.
    try forget(Set(batch.records.filter { $0.entry.cause != .upload }.flatMap(\.removed)))
    return try removed.flatMap { item in
      try deleteComments(on: item)
      return try releaseFiles(of: item)
    }
  }

  /// Keeps the tables that are derived from the log in step with it.
  private func follow(_ event: Event) throws {
    for case .put(let item, let fields) in event.changes {
      if item == .board, let title = fields["title"] {
        try database.run(
          "UPDATE boards SET title = ? WHERE id = ?", .text(title.string ?? ""), board)
      }
      try noteUses(of: Item(fields: fields).files, by: item)
    }
    guard let change = event.comment else { return }
    guard let text = change.text else { return try deleteComment(change.id, on: change.card) }
    try insert(
      Comment(id: change.id, card: change.card, author: event.by.name, at: event.at, text: text))
  }
}
