import LiftboardCore
import LiftboardRecords

extension BoardRows {
  func insert(_ upload: Upload) throws {
    let file = upload.file
    // A card that comes back from another board brings a file that its archived original has.
    let added = try database.run(
      "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", board,
      .text(file.id),
      .text(upload.contentHash), .text(file.name), .text(file.mediaType.rawValue), .int(file.size),
      .id(upload.placeholder))
    guard added > 0 else { return }
    if let thumbnail = upload.thumbnail { try saveThumbnail(thumbnail, of: upload.placeholder) }
    try database.send(
      "UPDATE thumbnails SET is_claimed = TRUE WHERE board = ? AND upload = ?", board,
      .id(upload.placeholder))
  }

  /// Gives this board a file of another. They share its bytes.
  func copyFile(_ id: String, from other: BoardRows) throws {
    guard let record = try other.file(id) else { return }
    let thumbnail = try other.thumbnail(ofFile: id)
    let file = AttachedFile(
      id: id, name: record.name, mediaType: record.mediaType, size: record.size,
      hasThumbnail: thumbnail != nil)
    try insert(Upload(copying: file, contentHash: record.hash, thumbnail: thumbnail))
  }

  func noteUses(of files: [AttachedFile], by item: ItemID) throws {
    for file in files {
      try database.send(
        "INSERT INTO file_uses VALUES (?, ?, ?) ON CONFLICT DO NOTHING", board, .id(item),
        .text(file.id))
    }
  }

  /// Forgets the files that no item but this has had. Returns how many it had.
  ///
  /// The placeholder of each had its name, so that is erased as part of the deletion `seq`.
  @discardableResult
  func releaseFiles(of item: ItemID, deletedAt seq: Int) throws -> Int {
    try database.send(
      "DELETE FROM thumbnails WHERE board = ? AND upload = ? AND NOT is_claimed", board, .id(item))
    let files = try database.rows(
      "DELETE FROM file_uses WHERE board = ? AND item = ? RETURNING file", board, .id(item)
    ) { $0.text(0) }
    let released = try files.flatMap { file in
      try database.rows(
        """
        DELETE FROM files WHERE board = ?1 AND id = ?2
        AND NOT EXISTS (SELECT 1 FROM file_uses WHERE board = ?1 AND file = ?2)
        RETURNING hash, upload
        """, board, .text(file)
      ) { (hash: $0.text(0), upload: $0.text(1)) }
    }
    for file in released {
      try database.send(
        "DELETE FROM thumbnails WHERE board = ? AND upload = ?", board, .text(file.upload))
    }
    database.releasedBlobs += released.map(\.hash)
    if !released.isEmpty {
      try insert(Erasure(seq: seq, items: Set(released.map { ItemID(rawValue: $0.upload) })))
    }
    return files.count
  }

  /// Forgets some of a discarded board's files, and returns whether there were any.
  @discardableResult
  func releaseSomeFiles() throws -> Bool {
    let hashes = try database.rows(
      """
      DELETE FROM files WHERE board = ?1 AND id IN (SELECT id FROM files WHERE board = ?1 LIMIT 100)
      RETURNING hash
      """, board
    ) { $0.text(0) }
    database.releasedBlobs += hashes
    return !hashes.isEmpty
  }

  /// Nil if there is none, or if only deleted cards have had it.
  func file(_ id: String) throws -> FileRecord? {
    guard try !isOnlyOnDeletedCards(id) else { return nil }
    let sql = database.either(
      sqlite: "SELECT hash, hash, name, media_type, size FROM files WHERE board = ? AND id = ?",
      postgres: """
        SELECT hash, blobs.name, files.name, media_type, size FROM files JOIN blobs USING (hash)
        WHERE board = ? AND id = ?
        """)
    return try database.first(sql, board, .text(id)) { row in
      FileRecord(
        hash: row.text(0), blob: row.text(1), name: row.text(2),
        mediaType: MediaType(rawValue: row.text(3)), size: row.int(4))
    }
  }

  func hasFile(_ id: String) throws -> Bool {
    try database.first("SELECT 1 FROM files WHERE board = ? AND id = ?", board, .text(id)) { _ in
      true
    } ?? false
  }

  /// What counts toward the board's quota: its files and their thumbnails.
  func fileBytes() throws -> Int {
    try database.first(
      """
      SELECT (SELECT CAST(sum(size) AS BIGINT) FROM files WHERE board = ?1),
        (SELECT sum(length(bytes)) FROM thumbnails WHERE board = ?1)
      """, board
    ) { $0.int(0) + $0.int(1) } ?? 0
  }

  /// The thumbnail of a file that has arrived is not replaced.
  func saveThumbnail(_ bytes: [UInt8], of placeholder: ItemID) throws {
    try database.send(
      """
      INSERT INTO thumbnails VALUES (?1, ?2, FALSE, ?3)
      ON CONFLICT (board, upload) DO UPDATE SET bytes = ?3 WHERE NOT thumbnails.is_claimed
      """, board, .id(placeholder), .blob(bytes))
  }

  func hasThumbnail(of placeholder: ItemID) throws -> Bool {
    try database.first(
      "SELECT 1 FROM thumbnails WHERE board = ? AND upload = ?", board, .id(placeholder)
    ) { _ in true } ?? false
  }

  func thumbnail(ofFile id: String) throws -> [UInt8]? {
    guard try !isOnlyOnDeletedCards(id) else { return nil }
    return try database.first(
      "SELECT bytes FROM files JOIN thumbnails USING (board, upload) WHERE board = ? AND id = ?",
      board, .text(id)
    ) { $0.bytes(0) }
  }

  private func isOnlyOnDeletedCards(_ file: String) throws -> Bool {
    let deleted = try pendingErasure().items
    guard !deleted.isEmpty else { return false }
    var isHidden = true
    try database.scan("SELECT item FROM file_uses WHERE board = ? AND file = ?", board, .text(file))
    { row in
      isHidden = deleted.contains(ItemID(rawValue: row.text(0)))
      return isHidden
    }
    return isHidden
  }
}

extension Database {
  /// The blobs that files name.
  func storedBlobs() throws -> [StoredBlob] {
    let sql = either(
      sqlite: "SELECT DISTINCT hash, hash FROM files",
      postgres: "SELECT hash, name FROM blobs WHERE hash IN (SELECT hash FROM files)")
    return try rows(sql) { StoredBlob(hash: $0.text(0), name: $0.text(1)) }
  }

  func fileHashes() throws -> [String] {
    try rows("SELECT DISTINCT hash FROM files") { $0.text(0) }
  }
}
