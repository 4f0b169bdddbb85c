import Glibc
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

  /// Files that the database does not know.
  package var setAside: String { "\(path)/set-aside" }
  /// Notes of files that are kept elsewhere, and are being written or removed.
  var unsettled: String { "\(path)/unsettled" }
  var reserveFile: String { "\(path)/reserve" }

  func file(_ hash: String) -> String { "\(files)/\(hash)" }

  var hasDatabase: Bool { FileSystem.size(of: database) ?? 0 > 0 }

  /// Makes the folder if need be, and keeps every other process out while the result lives.
  func claim() throws -> File {
    try FileSystem.makeFolder(path)
    let lock = try File(reading: path)
    for _ in 0..<600 {
      if lock.tryLock() { return lock }
      // `backup` and `check` hold a shared lock for a moment, which is worth waiting for.
      guard lock.tryLock(shared: true) else { break }
      lock.unlock()
      usleep(100_000)
    }
    throw StorageError("another Liftboard is using it")
  }

  /// Throws if this folder has had a database, since a new one would know nothing of what is left.
  func requireNoEarlierData() throws {
    let hasFiles = [files, setAside].contains { (try? FileSystem.names(in: $0))?.isEmpty == false }
    guard hasFiles || (!hasDatabase && FileSystem.size(of: "\(database)-wal") ?? 0 > 0) else {
      return
    }
    throw StorageError(
      """
      liftboard.sqlite is missing or empty, but \(hasFiles ? "uploaded files are" : "its journal is") \
      still there. Put the database back, run `liftboard restore` or give its --database, or start \
      afresh in another folder
      """)
  }

  func prepare() throws {
    // A folder that was lent to us, such as a mounted volume, may not be ours to change. All that
    // we put in it is private by itself.
    try? FileSystem.makePrivate(folder: path)
    for folder in [files, incoming] { try FileSystem.makeFolder(folder) }
    for name in try FileSystem.names(in: incoming) { FileSystem.remove("\(incoming)/\(name)") }
    // SQLite would make it readable by all, and gives its journal the same mode.
    if !FileSystem.exists(database) { _ = try File(writing: database) }
  }

  /// Makes `files` match the database, and deletes nothing: the database may be an older one, and
  /// the right one may be put back. Returns how many files it set aside, and how many came back.
  func reconcileFiles(with known: Set<String>) throws -> (setAside: Int, restored: Int) {
    let unknown = try FileSystem.names(in: files).filter { !known.contains($0) }
    let wanted = ((try? FileSystem.names(in: setAside)) ?? []).filter(known.contains)
    for name in wanted { try FileSystem.move("\(setAside)/\(name)", to: file(name)) }
    // A full disk may have no room for the folder, and then they can stay where they are.
    let moved = unknown.filter { (try? setFileAside($0)) != nil }
    return (moved.count, wanted.count)
  }

  private func setFileAside(_ name: String) throws {
    try FileSystem.makeFolder(setAside)
    try FileSystem.move(file(name), to: "\(setAside)/\(name)")
  }

  /// Nil if none is kept here.
  package var storedAdminKey: String? {
    let bytes = (try? File(reading: adminKeyFile).read(upTo: 4096)) ?? []
    return String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isWhitespace).first.map(
      String.init)
  }

  /// The key that is kept here, or else a new one. Servers that start at once get the same.
  package func adminKey() throws(StorageError) -> String {
    if let key = storedAdminKey { return key }
    return try storing {
      try FileSystem.makeFolder(path)
      let lock = try File(updating: "\(adminKeyFile).lock")
      defer { withExtendedLifetime(lock) { FileSystem.remove("\(adminKeyFile).lock") } }
      for _ in 0..<100 where !lock.tryLock() { usleep(50_000) }
      return try storedAdminKey ?? replaceAdminKey()
    }
  }

  /// Returns the new key.
  package func replaceAdminKey() throws(StorageError) -> String {
    let key = Secret.key()
    try storing {
      try FileSystem.write(Array("\(key)\n".utf8), to: adminKeyFile)
      // Root may be doing this for a server that runs as the folder's owner.
      FileSystem.giveOwner(of: path, to: adminKeyFile)
    }
    return key
  }
}
