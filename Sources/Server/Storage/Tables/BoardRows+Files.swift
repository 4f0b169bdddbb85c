import LiftboardCore
import LiftboardRecords

/// What is known of a file whose bytes are in the data folder.
package struct StoredFile: Sendable {
  package let hash: String
  package let name: String
  package let mediaType: MediaType
  package let size: Int
}

extension BoardRows {
  func insert(_ upload: Upload) throws {
    let file = upload.file
    try database.run(
      "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?)", board, .text(file.id),
      .text(upload.contentHash), .text(file.name), .text(file.mediaType.rawValue), .int(file.size),
      .id(upload.placeholder))
    try database.run(
      "UPDATE thumbnails SET is_claimed = 1 WHERE board = ? AND upload = ?", board,
      .id(upload.placeholder))
  }

  func noteUses(of files: [AttachedFile], by item: ItemID) throws {
    for file in files {
      try database.run(
        "INSERT OR IGNORE INTO file_uses VALUES (?, ?, ?)", board, .id(item), .text(file.id))
    }
  }

  /// Forgets the files that no item but this has had, and returns their hashes.
  func releaseFiles(of item: ItemID) throws -> [String] {
    try database.run(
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
      try database.run(
        "DELETE FROM thumbnails WHERE board = ? AND upload = ?", board, .text(file.upload))
    }
    return released.map(\.hash)
  }

  func file(_ id: String) throws -> StoredFile? {
    try database.first(
      "SELECT hash, name, media_type, size FROM files WHERE board = ? AND id = ?", board, .text(id)
    ) { row in
      StoredFile(
        hash: row.text(0), name: row.text(1), mediaType: MediaType(rawValue: row.text(2)),
        size: row.int(3))
    }
  }

  func fileBytes() throws -> Int {
    try database.first("SELECT sum(size) FROM files WHERE board = ?", board) { $0.int(0) } ?? 0
  }

  /// The thumbnail of a file that has arrived is not replaced.
  func saveThumbnail(_ bytes: [UInt8], of placeholder: ItemID) throws {
    try database.run(
      """
      INSERT INTO thumbnails SELECT id, ?2, 0, ?3 FROM boards WHERE id = ?1
      ON CONFLICT DO UPDATE SET bytes = ?3 WHERE NOT is_claimed
      """, board, .id(placeholder), .blob(bytes))
  }

  func hasThumbnail(of placeholder: ItemID) throws -> Bool {
    try database.first(
      "SELECT 1 FROM thumbnails WHERE board = ? AND upload = ?", board, .id(placeholder)
    ) { _ in true } ?? false
  }

  func thumbnail(ofFile id: String) throws -> [UInt8]? {
    try database.first(
      "SELECT bytes FROM files JOIN thumbnails USING (board, upload) WHERE board = ? AND id = ?",
      board, .text(id)
    ) { $0.bytes(0) }
  }
}
