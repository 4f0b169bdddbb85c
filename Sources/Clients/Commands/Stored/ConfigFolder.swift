import LiftboardArguments
import LiftboardSystem

/// A private folder of small files. One file for each entry lets commands run side by side with no
/// lock.
struct ConfigFolder {
  /// Nil for a user with no home.
  let folder: String?

  /// A folder under one of the XDG base directories.
  init(_ name: String, under variable: String, orInHome fallback: String) {
    let base =
      Invocation.variable(variable) ?? Invocation.variable("HOME").map { "\($0)/\(fallback)" }
    folder = base.map { "\($0)/liftboard/\(name)" }
  }

  /// Whether it is one word that is safe as a file's name, and cannot be taken for an option.
  static func isValid(_ name: String) -> Bool {
    (1...200).contains(name.utf8.count) && name.first != "-"
      && name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
  }

  var names: [String] {
    (folder.flatMap { try? FileSystem.names(in: $0) } ?? []).filter(Self.isValid).sorted()
  }

  subscript(name: String) -> [UInt8]? {
    guard let folder, Self.isValid(name) else { return nil }
    return try? File(reading: "\(folder)/\(name)").readToEnd()
  }

  func put(_ bytes: [UInt8], as name: String) throws(Failure) {
    guard let folder else { throw Failure(.failed, "Nothing can be remembered without HOME.") }
    do {
      try FileSystem.makeFolder(folder)
      try FileSystem.write(bytes, to: "\(folder)/\(name)")
    } catch {
      throw Failure(.failed, "Cannot write in \(folder): \(error).")
    }
  }

  func remove(_ name: String) {
    if let folder, Self.isValid(name) { FileSystem.remove("\(folder)/\(name)") }
  }
}
