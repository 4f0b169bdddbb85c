import LiftboardCore
import LiftboardCrypto
import LiftboardSystem

/// What a reading of every board and every file of a data folder found. It changes nothing, and
/// works beside a running server.
package struct Inspection {
  package private(set) var boardCount = 0
  package private(set) var itemCount = 0
  package private(set) var fileCount = 0
  /// One line each.
  package private(set) var problems: [String] = []

  package init(of folder: DataFolder) throws(StorageError) {
    try storing {
      let database = try folder.openForReading()
      problems = try database.rows("PRAGMA integrity_check") { $0.text(0) }
        .filter { $0 != "ok" }.map { "The database is damaged: \($0)" }
      guard problems.isEmpty else { return }
      for board in try database.boards().map(\.keys.id) {
        do {
          try database.transaction { try inspect(BoardRows(database: database, id: board)) }
        } catch {
          problems.append("Board \(board) does not open: \(error)")
        }
      }
      for hash in try database.fileHashes() {
        fileCount += 1
        // A running server may have deleted it meanwhile.
        guard let flaw = Self.flaw(ofFile: hash, in: folder),
          try database.fileHashes().contains(hash)
        else { continue }
        problems.append("The file \(folder.file(hash)) \(flaw)")
      }
    }
  }

  private mutating func inspect(_ rows: BoardRows) throws {
    guard let board = try EncodedBoard(rows)?.decoded(history: "", runs: [:]).state.board else {
      return
    }
    boardCount += 1
    for id in board.ids where !id.isRoot {
      itemCount += 1
      if board.ancestors(of: id).last?.isRoot != true {
        problems.append("Board \(rows.id) has the item \(id) in no list")
      }
      for file in board[id]?.files ?? [] where try rows.file(file.id) == nil {
        problems.append("Board \(rows.id) has no record of a file of the card \(id)")
      }
    }
  }

  private static func flaw(ofFile hash: String, in folder: DataFolder) -> String? {
    let digest = Digest()
    do {
      try File(reading: folder.file(hash)).forEachChunk { digest.update($0) }
    } catch {
      return "cannot be read: \(error)"
    }
    return digest.finish().hexadecimal == hash ? nil : "has changed"
  }
}
