import Glibc
import LiftboardSystem
import Testing

@testable import LiftboardStorage

/// An empty place for a store. Its database is SQLite, unless `LIFTBOARD_TEST_POSTGRES` has the URL
/// of a PostgreSQL in which to make one. `Tests/run` runs these tests both ways.
final class TestPlace: Sendable {
  static let postgresURL = getenv("LIFTBOARD_TEST_POSTGRES").map { String(cString: $0) }

  let folder: DataFolder
  let postgres: PostgresAddress?

  init() throws {
    folder = DataFolder(try FileSystem.makeTemporaryFolder())
    postgres = try Self.postgresURL.map { url in
      let name = "test_\(UInt64.random(in: 0 ... .max))"
      let link = try PostgresLink(to: #require(PostgresAddress(url)), patience: .seconds(60))
      try #require(try link.exchange(script: "CREATE DATABASE \(name)").first?.error == nil)
      return try #require(PostgresAddress("\(url)&dbname=\(name)"))
    }
  }

  deinit { FileSystem.remove(folder.path) }

  func openStore() throws -> Store { try Store.open(folder, postgres: postgres) }

  /// A connection that writes, with no tables yet.
  func connect() throws -> Database {
    try postgres.map { Database($0, as: .installer) } ?? Database(folder.database, to: .write)
  }
}
