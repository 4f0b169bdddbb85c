import Glibc
import LiftboardSystem

/// A backup is a data folder itself, with the database and the files of one moment.
extension DataFolder {
  /// Works beside a running server. The backup has its name only once it is whole, and has the
  /// files in it wherever they came from. A file that cannot be read is left out, and an
  /// ``Inspection`` of the backup then names it.
  package func backUp(to path: String, files source: FileLocation? = nil) async throws {
    guard !FileSystem.exists(path) else { throw StorageError("\(path) exists already") }
    try read { _ in }
    let draft = DataFolder("\(path).\(getpid()).partial")
    defer { FileSystem.remove(draft.path) }
    for folder in [draft.files, draft.incoming] { try FileSystem.makeFolder(folder) }
    // A file may have been deleted since the database was copied, and then a later copy is needed.
    for _ in 0..<5 {
      try copyDatabase(to: draft)
      let wanted = try draft.read { try $0.storedBlobs() }
        .filter { !FileSystem.exists(draft.file($0.hash)) }
      let missing = Set(try await blobs(at: source).copy(wanted, to: draft.blobs()))
      if try missing.isEmpty || missing.isSubset(of: read { try $0.fileHashes() }) { break }
    }
    FileSystem.remove(draft.incoming)
    try File(reading: draft.database).synchronize()
    try draft.fetchAdminKey(from: self)
    try FileSystem.move(draft.path, to: path)
  }

  /// Returns the folder in which what was here has been set aside, if there was anything. With
  /// `destination` the files are added there, and none that it has is deleted.
  package func restore(
    from backup: DataFolder, files destination: FileLocation? = nil, replacing mayReplace: Bool
  ) async throws -> String? {
    let lock = try claim()
    defer { withExtendedLifetime(lock) {} }
    guard mayReplace || !hasDatabase else {
      throw StorageError("it has boards already. With --replace they are set aside")
    }
    let draft = DataFolder("\(path)/restoring")
    FileSystem.remove(draft.path)
    defer { FileSystem.remove(draft.path) }
    if let destination {
      try await destination.prepare(for: self)
      try FileSystem.makeFolder(draft.path)
      try backup.copyDatabase(to: draft)
      try File(reading: draft.database).synchronize()
      try draft.fetchAdminKey(from: backup)
      try await backup.blobs().copyVerifying(
        draft.read { try $0.storedBlobs() }, to: blobs(at: destination))
    } else {
      try await backup.backUp(to: draft.path)
    }

    // Files that have lost their database are kept too.
    let isInUse = contents.contains { $0 != adminKeyFile && FileSystem.exists($0) }
    let replaced = isInUse ? "\(path)/replaced-\(time(nil))-\(getpid())" : nil
    if let replaced { try moveContents(to: DataFolder(replaced)) }
    try draft.moveContents(to: self)
    return replaced
  }

  /// Reads the database, beside a running server or with none. It makes and changes no file.
  @discardableResult
  func read<Value>(_ body: (Database) throws -> Value) throws -> Value {
    guard hasDatabase else { throw StorageError("it holds no Liftboard database") }
    // If no server has the lock, this keeps one from starting meanwhile.
    let lock = try File(reading: path)
    defer { withExtendedLifetime(lock) {} }
    let connection = try Database(database, to: lock.tryLock(shared: true) ? .readAtRest : .read)
    defer { connection.close() }
    try Schema.requireKnown(connection)
    return try body(connection)
  }

  func copyDatabase(to other: DataFolder) throws {
    FileSystem.remove(other.database)
    _ = try File(writing: other.database)
    // SQLite takes a name that begins with `file:` for a URI.
    let name = other.database.hasPrefix("/") ? other.database : "./\(other.database)"
    try read { try $0.run("VACUUM INTO ?", .text(name)) }
  }

  private func fetchAdminKey(from source: DataFolder) throws {
    if FileSystem.exists(source.adminKeyFile) {
      try FileSystem.copy(source.adminKeyFile, to: adminKeyFile)
    }
    try File(reading: path).synchronize()
  }

  /// The database is last, so a folder that has it has everything.
  private var contents: [String] {
    [files, setAside, unsettled, adminKeyFile, "\(database)-wal", "\(database)-shm", database]
  }

  private func moveContents(to other: DataFolder) throws {
    try FileSystem.makeFolder(other.path)
    for (old, new) in zip(contents, other.contents) where FileSystem.exists(old) {
      try FileSystem.move(old, to: new)
    }
    try File(reading: other.path).synchronize()
  }
}
