import LiftboardCrypto
import LiftboardSystem

/// Where each thing lies in a data folder.
package struct DataFolder: Sendable {
  package let path: String

  package init(_ path: String) { self.path = path }

  package var adminKeyFile: String { "\(path)/admin-key" }
  var database: String { "\(path)/liftboard.sqlite" }
  /// Each file under the SHA-256 of its bytes, so that equal files are kept once.
  var files: String { "\(path)/files" }
  /// Uploads that are still arriving. Nothing here outlives the server.
  var incoming: String { "\(path)/incoming" }

  func file(_ hash: String) -> String { "\(files)/\(hash)" }
  func incomingFile(_ id: String) -> String { "\(incoming)/\(id)" }

  /// Makes the folder if need be, and keeps every other process out until the result is let go.
  func claim() throws -> File {
    try FileSystem.makeFolder(path)
    let lock = try File(reading: path)
    guard lock.tryLock() else { throw StorageError("another Liftboard is using it") }
    return lock
  }

  func prepare() throws {
    // A folder that was lent to us, such as a mounted volume, may not be ours to change. All that
    // we put in it is private by itself.
    try? FileSystem.makePrivate(folder: path)
    FileSystem.remove(incoming)
    for folder in [files, incoming] { try FileSystem.makeFolder(folder) }
    // SQLite would make it readable by all, and gives its journal the same mode.
    if !FileSystem.exists(database) { _ = try File(writing: database) }
  }

  /// The key that is kept here, which is made the first time that it is asked for.
  package func adminKey() throws(StorageError) -> String {
    try storing {
      if !FileSystem.exists(adminKeyFile) {
        try FileSystem.write(Array("\(Secret.key())\n".utf8), to: adminKeyFile)
      }
      let text = String(decoding: try File(reading: adminKeyFile).readToEnd(), as: UTF8.self)
      guard let key = text.split(whereSeparator: \.isWhitespace).first else {
        throw StorageError("its file admin-key is empty")
      }
      return String(key)
    }
  }
}
