import Glibc
import LiftboardSystem

/// A backup is a data folder itself, with the database and the files of one moment.
extension DataFolder {
  /// Works beside a running server. The backup has its name only once it is whole.
  package func backUp(to path: String) throws(StorageError) {
    try storing {
      guard !FileSystem.exists(path) else { throw StorageError("\(path) exists already") }
      let draft = DataFolder("\(path).\(getpid()).partial")
      let source = try openForReading()
      defer { FileSystem.remove(draft.path) }
      try FileSystem.makeFolder(draft.files)

      var missing: String?
      // A file that is gone was deleted after the copy of the database, so a later copy is needed.
      for _ in 0..<5 {
        FileSystem.remove(draft.database)
        _ = try File(writing: draft.database)
        try source.run("VACUUM INTO ?", .text(draft.database))
        missing = try draft.fetchFiles(from: self)
        if missing == nil { break }
      }
      if let missing { throw StorageError("the file \(missing) is missing") }
      try File(reading: draft.database).synchronize()
      try draft.fetchAdminKey(from: self)
      try FileSystem.move(draft.path, to: path)
    }
  }

  /// Returns the folder in which what was here has been set aside, if there was anything.
  package func restore(from backup: DataFolder, replacing mayReplace: Bool) throws(StorageError)
    -> String?
  {
    try storing {
      let lock = try claim()
      defer { withExtendedLifetime(lock) {} }
      let isInUse = FileSystem.exists(database)
      guard mayReplace || !isInUse else {
        throw StorageError("it has boards already. With --replace they are set aside")
      }
      let draft = DataFolder("\(path)/restoring")
      FileSystem.remove(draft.path)
      defer { FileSystem.remove(draft.path) }
      try backup.backUp(to: draft.path)

      let attic = isInUse ? "\(path)/replaced-\(time(nil))-\(getpid())" : nil
      if let attic { try moveContents(to: DataFolder(attic)) }
      try draft.moveContents(to: self)
      return attic
    }
  }

  func openForReading() throws -> Database {
    guard FileSystem.exists(database) else { throw StorageError("it holds no Liftboard database") }
    let connection = try Database(database, to: .read)
    try Schema.requireKnown(connection)
    return connection
  }

  /// Copies in each file that this folder's database names. Returns one that is not to be had.
  private func fetchFiles(from source: DataFolder) throws -> String? {
    for hash in try openForReading().fileHashes() where !FileSystem.exists(file(hash)) {
      do {
        try FileSystem.copy(source.file(hash), to: file(hash))
      } catch {
        guard error.code == ENOENT else { throw error }
        return source.file(hash)
      }
    }
    try File(reading: files).synchronize()
    return nil
  }

  private func fetchAdminKey(from source: DataFolder) throws {
    if FileSystem.exists(source.adminKeyFile) {
      try FileSystem.copy(source.adminKeyFile, to: adminKeyFile)
    }
    try File(reading: path).synchronize()
  }

  private func moveContents(to other: DataFolder) throws {
    try FileSystem.makeFolder(other.path)
    let places: [(DataFolder) -> String] = [
      \.files, \.adminKeyFile, { $0.database + "-wal" }, { $0.database + "-shm" }, \.database,
    ]
    for place in places where FileSystem.exists(place(self)) {
      try FileSystem.move(place(self), to: place(other))
    }
    try File(reading: other.path).synchronize()
  }
}

extension Database {
  func fileHashes() throws -> [String] {
    try rows("SELECT DISTINCT hash FROM files") { $0.text(0) }
  }
}
