import LiftboardArguments
import LiftboardDisplay
import LiftboardStorage

/// The commands that work on a data folder.
extension Command {
  static let backup = Command(
    "backup", operands: "FOLDER", summary: "Copy the data folder, even while the server runs.",
    options: [.dataFolder, .database, .files, .caFile],
    examples: ["liftboard backup /srv/backups/liftboard-monday"]
  ) { arguments in
    try arguments.requireNoDatabase(
      or: "Back it up with `pg_dump --format custom`, and then copy the files.")
    let (source, destination) = (try arguments.dataFolder, try arguments.onlyFolder())
    let files = try arguments.files
    try await explaining("Cannot back up \(source)") {
      try await DataFolder(source).backUp(to: destination, files: files)
    }
    let found = try await inspect(destination)
    Console.output.line("Backed up \(found.contents) to \(destination).")
    try found.requireAllFiles(or: "The backup has everything else.")
  }

  static let restore = Command(
    "restore", operands: "FOLDER",
    summary: "Put a backup into the data folder of a stopped server.",
    options: [
      .dataFolder, .database, .files, .caFile,
      Option("replace", help: "Set aside the boards that are there, in a subfolder."),
    ],
    examples: ["liftboard restore /srv/backups/liftboard-monday --replace"]
  ) { arguments in
    try arguments.requireNoDatabase(
      or: "Use `pg_restore` for a dump, or `liftboard migrate` for a folder.")
    let (backup, destination) = (try arguments.onlyFolder(), try arguments.dataFolder)
    let files = try arguments.files
    let found = try await inspect(backup)
    let replaced = try await explaining("Cannot restore into \(destination)") {
      try await DataFolder(destination)
        .restore(from: DataFolder(backup), files: files, replacing: arguments.has("replace"))
    }
    Console.output.line("Restored \(found.contents) into \(destination).")
    if let replaced { Console.output.line("What was there is now in \(replaced).") }
    try found.requireAllFiles(or: "Everything else was restored.")
  }

  static let check = Command(
    "check", operands: "[FOLDER]",
    summary: "Verify every board and file of a data folder, a database or a backup.",
    options: [.dataFolder, .database, .files, .caFile],
    examples: ["liftboard check", "liftboard check /srv/backups/liftboard-monday"]
  ) { arguments in
    let folder = try arguments.operands.isEmpty ? arguments.dataFolder : arguments.onlyFolder()
    // A backup has everything in it, wherever the server keeps its own.
    let (postgres, files) =
      arguments.operands.isEmpty ? (try arguments.database, try arguments.files) : (nil, nil)
    let found = try await inspect(folder, postgres: postgres, files: files)
    let name = postgres?.description ?? folder
    try found.requireAllFiles(or: "The rest of \(name) is sound: \(found.contents).")
    Console.output.line("\(name) is sound: \(found.contents).")
  }

  /// Lists what is wrong, and throws if that is more than missing files.
  static func inspect(
    _ folder: String, postgres: PostgresAddress? = nil, files: FileLocation? = nil
  )
    async throws -> Inspection
  {
    let name = postgres?.description ?? folder
    let found = try await explaining("Cannot read \(name)") {
      try await Inspection(of: DataFolder(folder), postgres: postgres, files: files)
    }
    for file in found.missingFiles {
      Console.error.line(
        "The file “\(file.name.harmless)” of board \(file.board) is missing: \(file.path): \(file.cause)."
      )
    }
    for problem in found.problems { Console.error.line("\(problem).") }
    guard found.problems.isEmpty else { throw Failure(.failed, "\(name) is damaged.") }
    return found
  }

  static func explaining<Value>(_ lead: String, _ work: () async throws -> Value) async throws
    -> Value
  {
    do { return try await work() } catch { throw Failure(.failed, "\(lead): \(error).") }
  }
}

extension Inspection {
  var contents: String {
    [boardCount.counting("board"), itemCount.counting("item"), fileCount.counting("file")]
      .joined(separator: ", ")
  }

  func requireAllFiles(or rest: String) throws(Failure) {
    guard case let count = missingFiles.count, count > 0 else { return }
    throw Failure(.failed, "\(count) \(count == 1 ? "file is" : "files are") missing. \(rest)")
  }
}

extension Arguments {
  /// The data folder may still have the boards as they were before they moved to PostgreSQL.
  fileprivate func requireNoDatabase(or advice: String) throws(Failure) {
    guard let address = try database else { return }
    throw Failure(.wrongUsage, "The boards are in \(address). \(advice)")
  }

  fileprivate func onlyFolder() throws(Failure) -> String {
    guard operands.count == 1, var folder = operands.first, !folder.isEmpty else {
      throw Failure(.wrongUsage, "Name one folder.")
    }
    while folder.count > 1, folder.hasSuffix("/") { folder.removeLast() }
    return folder
  }
}
