import Glibc
import LiftboardCore
import LiftboardCrypto
import LiftboardProtocol
import LiftboardRecords
import LiftboardSystem

package struct BoardListing: Sendable {
  package let keys: BoardKeys
  package let title: String
  package let hasPlaceholders: Bool
}

extension Database {
  /// Oldest first.
  func boards() throws -> [BoardListing] {
    try rows(
      """
      SELECT id, owner_key, editor_key, viewer_key, title, has_placeholders FROM boards
      ORDER BY created, id
      """
    ) { row in
      let keys: [Role: String] = [.owner: row.text(1), .editor: row.text(2), .viewer: row.text(3)]
      return BoardListing(
        keys: BoardKeys(id: row.text(0), keys: keys), title: row.text(4),
        hasPlaceholders: row.int(5) == 1)
    }
  }
}

extension Store {
  package var boardCount: Int { directory.withLock { $0.count } }

  /// It reads no disk, so a loop may call it.
  package func keys(of board: String) -> BoardKeys? { directory.withLock { $0[board] } }

  package func boards() async throws(StorageError) -> [BoardListing] {
    try await lookups.read { try $0.boards() }
  }

  /// Stores all of a new board or none of it. Comments get new ids, and cards count them.
  package func createBoard(_ contents: BoardContents) async throws(StorageError) -> BoardKeys {
    let keys = BoardKeys(
      id: Secret.text(length: 12).lowercased(),
      keys: Dictionary(uniqueKeysWithValues: Role.all.map { ($0, Secret.key()) }))
    let seed = await offload { BoardSeed(contents) }
    do {
      // Other boards' commits pass between the slices. Nothing reads these rows until the board's
      // own row is there, and the next start sweeps them away if it never comes.
      for slice in seed.commentSlices {
        try await writer.perform { database, _ in
          let rows = BoardRows(database: database, id: keys.id)
          try database.transaction { for comment in slice { try rows.insert(comment) } }
        }
      }
      try await complete(keys, with: contents, seed: seed)
    } catch {
      try? await deleteBoard(keys.id)
      throw error
    }
    return keys
  }

  /// Stores all but the comments, in the one transaction that makes the board exist.
  private func complete(_ keys: BoardKeys, with contents: BoardContents, seed: BoardSeed)
    async throws(StorageError)
  {
    var arrivals: [(file: IncomingFile, upload: Upload)] = []
    for entry in seed.files {
      guard let bytes = contents.files[entry.id]?.bytes else { continue }
      let file = try await receiveFile()
      try await file.append(bytes)
      // No placeholder can have this id, so its thumbnail cannot be taken for another's.
      let name = ItemID(rawValue: "/\(entry.id)")
      let upload = Upload(placeholder: name, file: entry, contentHash: try await file.finish())
      arrivals.append((file, upload))
    }
    try await writer.perform { [arrivals, directory] database, shelf in
      defer { shelf.removeUnused(arrivals.map(\.upload.contentHash)) }
      try shelf.take(arrivals.map { ($0.file.id, $0.upload.contentHash) })
      let rows = BoardRows(database: database, id: keys.id)
      try database.transaction {
        try rows.insert(
          keys, title: contents.board.title, checkpoint: seed.checkpoint, at: time(nil))
        for (card, files) in seed.uses { try rows.noteUses(of: files, by: card) }
        for (_, upload) in arrivals {
          if let thumbnail = contents.files[upload.file.id]?.thumbnail {
            try rows.saveThumbnail(thumbnail, of: upload.placeholder)
          }
          try rows.insert(upload)
        }
      }
      directory.withLock { $0[keys.id] = keys }
    }
  }

  /// Returns the new key, or nil if there is no such board.
  package func replaceKey(_ role: Role, of board: String) async throws(StorageError) -> String? {
    try await writer.perform { [self] database, _ in
      guard var keys = keys(of: board) else { return nil }
      keys.keys[role] = Secret.key()
      try BoardRows(database: database, id: board).update(keys)
      directory.withLock { $0[board] = keys }
      return keys.keys[role]
    }
  }

  package func deleteBoard(_ board: String) async throws(StorageError) {
    try await writer.perform { [directory] database, shelf in
      let hashes = try database.transaction(BoardRows(database: database, id: board).delete)
      directory.withLock { $0[board] = nil }
      shelf.removeUnused(hashes)
    }
  }
}
