import LiftboardSystem

/// The folder of files. A file is there before a row names it, and until none does.
struct FileShelf {
  let folder: DataFolder
  let database: Database

  /// Moves in files that have arrived whole.
  func take(_ arrivals: [(incomingID: String, hash: String)]) throws {
    guard !arrivals.isEmpty else { return }
    for (id, hash) in arrivals {
      try FileSystem.move(folder.incomingFile(id), to: folder.file(hash))
    }
    try File(reading: folder.files).synchronize()
  }

  /// Removes those of these that no board has. Any that it misses go at the next start.
  func removeUnused(_ hashes: [String]) {
    for hash in hashes {
      let uses = try? database.first("SELECT count(*) FROM files WHERE hash = ?", .text(hash)) {
        $0.int(0)
      }
      if uses == 0 { FileSystem.remove(folder.file(hash)) }
    }
  }
}
