import LiftboardArguments
import LiftboardStorage

extension Command {
  static let migrate = Command(
    "migrate",
    summary: "Copy the data folder of a stopped server into an empty PostgreSQL database.",
    options: [.dataFolder, .database, .files, .caFile],
    examples: [
      "liftboard migrate --database postgresql://liftboard@db.example.org/liftboard",
      "liftboard migrate --database postgresql:///liftboard --files /mnt/shared/liftboard",
    ]
  ) { arguments in
    let (folder, files) = (DataFolder(try arguments.dataFolder), try arguments.files)
    guard let address = try arguments.database else {
      throw Failure(.wrongUsage, "Name the new database with --database.")
    }
    try await explaining("Cannot migrate \(folder.path) to \(address)") {
      try await folder.migrate(to: address, files: files)
    }
    let found = try await inspect(folder.path, postgres: address, files: files)
    Console.output.line("Migrated \(found.contents) to \(address).")
    Console.output.line(
      "Start the server with the same --database\(files == nil ? " and --data" : " and --files"), and keep its admin key."
    )
    try found.requireAllFiles(or: "Everything else was migrated.")
  }
}
