import LiftboardArguments
import LiftboardStorage

/// The commands that work on a data folder.
extension Command {
  static let backup = Command(
    "backup", operands: "FOLDER", summary: "Copy the data folder, even while the server runs.",
    options: [.dataFolder], examples: ["liftboard backup /srv/backups/liftboard-monday"]
  ) { arguments in
    let (source, destination) = (try arguments.dataFolder, try arguments.onlyFolder())
    try explaining("Cannot back up \(source)") { try DataFolder(source).backUp(to: destination) }
    Console.output.line("Backed up \(try soundContents(of: destination)) to \(destination).")
  }

  static let restore = Command(
    "restore", operands: "FOLDER",
    summary: "Put a backup into the data folder of a stopped server.",
    options: [
      .dataFolder, Option("replace", help: "Set aside the boards that are there, in a subfolder."),
    ],
    examples: ["liftboard restore /srv/backups/liftboard-monday --replace"]
  ) { arguments in
    let (backup, destination) = (try arguments.onlyFolder(), try arguments.dataFolder)
    let contents = try soundContents(of: backup)
    let attic = try explaining("Cannot restore into \(destination)") {
      try DataFolder(destination)
        .restore(from: DataFolder(backup), replacing: arguments.has("replace"))
    }
    Console.output.line("Restored \(contents) into \(destination).")
    if let attic { Console.output.line("What was there is now in \(attic).") }
  }

  static let check = Command(
    "check", operands: "[FOLDER]",
    summary: "Verify every board and file of a data folder or a backup.",
    options: [.dataFolder],
    examples: ["liftboard check", "liftboard check /srv/backups/liftboard-monday"]
  ) { arguments in
    let folder = try arguments.operands.isEmpty ? arguments.dataFolder : arguments.onlyFolder()
    Console.output.line("\(folder) is sound: \(try soundContents(of: folder)).")
  }

  /// Says what the folder holds, or lists what is wrong with it and throws.
  private static func soundContents(of folder: String) throws -> String {
    let found = try explaining("Cannot read \(folder)") { try Inspection(of: DataFolder(folder)) }
    for problem in found.problems { Console.error.line("\(problem).") }
    guard found.problems.isEmpty else { throw Failure(.failed, "\(folder) is damaged.") }
    return [(found.boardCount, "board"), (found.itemCount, "item"), (found.fileCount, "file")]
      .map { "\($0) \($1)\($0 == 1 ? "" : "s")" }.joined(separator: ", ")
  }

  private static func explaining<Value>(_ lead: String, _ work: () throws -> Value) throws -> Value
  {
    do { return try work() } catch { throw Failure(.failed, "\(lead): \(error).") }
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
