import LiftboardCoordinator
import LiftboardCore

/// What a reading of every board and every file found. It changes nothing, and
/// works beside a running server and on a read-only disk.
package struct Inspection {
  /// An attached file whose bytes are gone or cannot be read. The boards are whole without it.
  package struct MissingFile {
    package let path: String
    package let board: String
    /// A user's text.
    package let name: String
    package let cause: String
  }

  package private(set) var boardCount = 0
  package private(set) var itemCount = 0
  package private(set) var fileCount = 0
  package private(set) var missingFiles: [MissingFile] = []
  /// One line each.
  package private(set) var problems: [String] = []

  /// With `postgres`, only files can be in the folder.
  package init(of folder: DataFolder, postgres: PostgresAddress? = nil, files: FileLocation? = nil)
    async throws
  {
    if let postgres {
      try DatabaseLocation.postgres(postgres).readCurrent { try inspectBoards(in: $0) }
    } else {
      self = try Inspection(ofBoardsIn: folder)
    }
    guard boardCount > 0 || problems.isEmpty else { return }
    let (database, blobs) = (DatabaseLocation(folder, postgres: postgres), folder.blobs(at: files))
    for blob in try database.read({ try $0.storedBlobs() }) {
      try await inspect(blob, in: blobs, of: database)
    }
  }

  init(ofBoardsIn folder: DataFolder) throws {
    problems = try folder.read { try $0.rows("PRAGMA integrity_check") { $0.text(0) } }
      .filter { $0 != "ok" }.map { "The database is damaged: \($0)" }
    if problems.isEmpty { try folder.readMigrated { try inspectBoards(in: $0) } }
  }

  private mutating func inspectBoards(in database: Database) throws {
    for board in try database.boards().map(\.id) {
      do {
        try database.transaction { try inspect(BoardRows(database: database, id: board)) }
      } catch {
        guard !StorageError(error).isOutage else { throw error }
        problems.append("Board \(board) does not open: \(error)")
      }
    }
  }

  private mutating func inspect(_ rows: BoardRows) throws {
    guard let board = try EncodedBoard(rows)?.decoded().state.board else { return }
    for checkpoint in try rows.checkpoints().dropLast() {
      _ = try BoardState(parts: rows.parts(of: checkpoint), seq: checkpoint.seq)
    }
    boardCount += 1
    let files = Set(
      try rows.database.rows("SELECT id FROM files WHERE board = ?", rows.board) { $0.text(0) })
    for id in board.ids where !id.isRoot {
      itemCount += 1
      if board.ancestors(of: id).last?.isRoot != true {
        problems.append("Board \(rows.id) has the item \(id) in no list")
      }
      for file in board[id]?.files ?? [] where !files.contains(file.id) {
        problems.append("Board \(rows.id) has no record of a file of the card \(id)")
      }
    }
  }

  private mutating func inspect(
    _ blob: StoredBlob, in blobs: any BlobStore, of location: DatabaseLocation
  )
    async throws
  {
    let path = "\(blobs.place)/\(blob.name)"
    do {
      if try await blobs.hash(of: blob.name) != blob.hash {
        problems.append("The file \(path) has changed")
      }
      fileCount += 1
    } catch let error as UnreadableBlob {
      // A running server may have deleted it meanwhile, and then no row names it.
      missingFiles += try location.read { database in
        try database.rows("SELECT board, name FROM files WHERE hash = ?", .text(blob.hash)) {
          MissingFile(path: path, board: $0.text(0), name: $0.text(1), cause: "\(error)")
        }
      }
    }
  }
}
