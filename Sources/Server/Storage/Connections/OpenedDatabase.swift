import LiftboardCrypto
import LiftboardSystem

/// A database that has been made or migrated, and is ready for a server.
struct OpenedDatabase {
  let writer: Database
  let makeReader: () throws -> Database
  let secret: [UInt8]
  /// Of several servers that start at once, it is true for one.
  let isNew: Bool
  /// Keeps other servers out of a folder that has the database.
  private(set) var lock: File?
  private(set) var reserve: DiskReserve?

  init(in folder: DataFolder) throws {
    lock = try folder.claim()
    isNew = try !folder.hasDatabase || Schema.knownVersion(of: folder) == 0
    if isNew { try folder.requireNoEarlierData() }
    try folder.prepare()

    let reserve = DiskReserve(in: folder)
    self.reserve = reserve
    writer = try Self.openWriter(in: folder, using: reserve)
    secret = try writer.storedSecret() ?? writer.makeSecret()
    makeReader = {
      let reader = try Database(folder.database, to: .read)
      // Its pages are mostly read once, and the kernel caches them anyway.
      try reader.execute(script: "PRAGMA cache_size = -256")
      return reader
    }
  }

  init(at address: PostgresAddress, beside folder: DataFolder, files: FileLocation?) throws {
    let installer = Database(address, as: .installer)
    defer { installer.close() }
    try installer.requireSuitablePostgres()
    (secret, isNew) = try installer.transaction {
      try Schema.takeMissingSteps(in: installer)
      if let secret = try installer.storedSecret() { return (secret, false) }
      // The boards would seem to be gone, and `migrate` would no longer find the database empty.
      guard !folder.hasDatabase else {
        throw StorageError(
          """
          it is empty, and the boards are in \(folder.path). Move them with `liftboard migrate`, \
          or start afresh with another --data
          """)
      }
      return (try installer.makeSecret(), true)
    }
    for folder in [folder.files, folder.incoming] where files == nil {
      try FileSystem.makeFolder(folder)
    }
    writer = Database(address, as: .writer)
    makeReader = { Database(address, as: .reader) }
  }

  private static func openWriter(in folder: DataFolder, using reserve: DiskReserve) throws
    -> Database
  {
    while true {
      do {
        let database = try Database(folder.database, to: .write)
        try database.execute(
          script: """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
            PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY;
            """)
        // The default of 2 MB makes a hundred busy boards read their last pages again and again.
        try database.execute(script: "PRAGMA cache_size = -8192")
        // On a full disk, the reserve has to be enough to fold the journal into the database.
        database.sqlite?.setJournalPages(min(reserve.size / 4 / 4096, 1000))
        try Schema.migrate(database)
        return database
      } catch let error as StorageError where error.kind == .diskFull {
        guard reserve.releaseSome() else { throw error }
      }
    }
  }
}

extension Database {
  func storedSecret() throws -> [UInt8]? {
    try first("SELECT value FROM secrets WHERE name = 'hashes'") { $0.bytes(0) }
  }

  fileprivate func makeSecret() throws -> [UInt8] {
    let secret = Secret.bytes(32)
    try send("INSERT INTO secrets VALUES ('hashes', ?)", .blob(secret))
    return secret
  }
}
