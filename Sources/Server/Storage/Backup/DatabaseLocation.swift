import LiftboardSystem

/// Where a command finds the database that it reads, beside running servers or with none.
package enum DatabaseLocation: CustomStringConvertible {
  case folder(DataFolder)
  case postgres(PostgresAddress)

  package init(_ folder: DataFolder, postgres: PostgresAddress?) {
    self = postgres.map(Self.postgres) ?? .folder(folder)
  }

  package var description: String {
    switch self {
    case .folder(let folder): folder.path
    case .postgres(let address): address.description
    }
  }

  /// It changes nothing.
  func read<Value>(_ body: (Database) throws -> Value) throws -> Value {
    switch self {
    case .folder(let folder):
      return try folder.read(body)
    case .postgres(let address):
      let database = Database(address, as: .reader)
      guard try database.version > 0 else { throw StorageError("it holds no Liftboard database") }
      try Schema.requireKnown(database)
      return try body(database)
    }
  }

  /// The same, but it throws unless the database has the present format.
  func readCurrent<Value>(_ body: (Database) throws -> Value) throws -> Value {
    try read { database in
      guard try Schema.isCurrent(database) else {
        throw StorageError("it is from an older Liftboard. Start the server once")
      }
      return try body(database)
    }
  }
}

extension DataFolder {
  /// Reads the database as the present format has it. One of an earlier format is migrated in a
  /// temporary copy.
  func readMigrated<Value>(_ body: (Database) throws -> Value) throws -> Value {
    guard try !read(Schema.isCurrent) else { return try read(body) }
    let copy = DataFolder(try FileSystem.makeTemporaryFolder())
    defer { FileSystem.remove(copy.path) }
    try copyDatabase(to: copy)
    let database = try Database(copy.database, to: .write)
    try Schema.migrate(database)
    return try body(database)
  }
}
