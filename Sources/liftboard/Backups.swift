import LiftboardArguments
import LiftboardDisplay
import LiftboardStorage

/// The commands that work on a data folder.
extension Command {
  static let backup = Command(
    "backup", operands: "FOLDER", summary: "Copy the data folder, even while the server runs.",
    options: [.dataFolder, .files, .caFile],
    examples: ["liftboard backup /srv/backups/liftboard-monday"]
  ) { arguments in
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
      .dataFolder, .files, .caFile,
      Option("replace", help: "Set aside the boards that are there, in a subfolder."),
    ],
    examples: ["liftboard restore /srv/backups/liftboard-monday --replace"]
  ) { arguments in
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
    summary: "Verify every board and file of a data folder or a backup.",
    options: [.dataFolder, .files, .caFile],
    examples: ["liftboard check", "liftboard check /srv/backups/liftboard-monday"]
  ) { arguments in
    let folder = try arguments.operands.isEmpty ? arguments.dataFolder : arguments.onlyFolder()
    // A backup has its files in it, wherever the server keeps its own.
    let files = arguments.operands.isEmpty ? try arguments.files : nil
    let found = try await inspect(folder, files: files)
    try found.requireAllFiles(or: "The rest of \(folder) is sound: \(found.contents).")
    Console.output.line("\(folder) is sound: \(found.contents).")
  }

  /// Lists what is wrong with the folder, and throws if that is more than missing files.
  private static func inspect(_ folder: String, files: FileLocation? = nil) async throws
    -> Inspection
  {
    let found = try await explaining("Cannot read \(folder)") {
      try await Inspection(of: DataFolder(folder), files: files)
    }
    for file in found.missingFiles {
      Console.error.line(
        "The file “\(file.name.harmless)” of board \(file.board) is missing: \(file.path): \(file.cause)."
      )
    }
    for problem in found.problems { Console.error.line("\(problem).") }
    guard found.problems.isEmpty else { throw Failure(.failed, "\(folder) is damaged.") }
    return found
  }

  static func explaining<Value>(_ lead: String, _ work: () async throws -> Value) async throws
    -> Value
  {
    do { return try await work() } catch { throw Failure(.failed, "\(lead): \(error).") }
  }
}

extension Inspection {
  fileprivate var contents: String {
    [(boardCount, "board"), (itemCount, "item"), (fileCount, "file")]
      .map { "\($0) \($1)\($0 == 1 ? "" : "s")" }.joined(separator: ", ")
  }

  fileprivate func requireAllFiles(or rest: String) throws(Failure) {
    guard case let count = missingFiles.count, count > 0 else { return }
    throw Failure(.failed, "\(count) \(count == 1 ? "file is" : "files are") missing. \(rest)")
  }
}

extension Arguments {
  fileprivate func onlyFolder() throws(Failure) -> String {
    guard operands.count == 1, var folder = operands.first, !folder.isEmpty else {
      throw Failure(.wrongUsage, "Name one folder.")
    }
    while folder.count > 1, folder.hasSuffix("/") { folder.removeLast() }
    return folder
  }
}
