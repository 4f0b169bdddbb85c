import LiftboardSystem

extension DataFolder {
  /// Copies all that the folder has into an empty PostgreSQL database, and its files to `files`. The
  /// folder stays as it is. The database gets everything, once that has been read back, or nothing.
  package func migrate(to address: PostgresAddress, files: FileLocation?) async throws {
    let blobs = try read { try $0.storedBlobs() }
    // What a server did meanwhile would be lost. This also keeps one from starting.
    let lock = try File(reading: path)
    defer { withExtendedLifetime(lock) {} }
    guard lock.tryLock(shared: true) else { throw StorageError("stop the server that is using it") }

    let target = Database(address, as: .installer)
    try target.requireSuitablePostgres()
    try Self.requireEmpty(target)
    if let problem = try Inspection(ofBoardsIn: self).problems.first {
      throw StorageError("it is damaged, and `liftboard check` says more. \(problem)")
    }
    if let files {
      // Those that are not here are there already, if the server had the same `--files`.
      let own = blobs.filter { FileSystem.exists(file($0.name)) }
      let spool = DataFolder(try FileSystem.makeTemporaryFolder())
      defer { FileSystem.remove(spool.path) }
      try await files.prepare(for: spool)
      try await self.blobs().copyVerifying(own, to: spool.blobs(at: files))
    }
    try readMigrated { source in
      try target.transaction {
        try Schema.waitForOthers(in: target)
        try Self.requireEmpty(target)
        try Schema.takeMissingSteps(in: target, steps: Schema.postgresStepsToMatchSQLite)
        try TableCopier(from: source, to: target).copyAll()
        try Schema.takeMissingSteps(in: target)
      }
    }
  }

  private static func requireEmpty(_ database: Database) throws {
    guard try database.version == 0 else {
      throw StorageError("a server has used that database already. Make a new, empty one")
    }
  }
}
