import LiftboardClient
import LiftboardCrypto
import LiftboardJSON
import LiftboardSystem

/// Keeps one terminal's ``UnsentWork`` on disk, in a folder that all terminals on the board share.
///
/// Each terminal writes its own `NAME.json`, and holds a lock on `NAME.lock` from before that file
/// exists. The system drops the lock however the process ends. So a file whose lock is free has no
/// owner, and the next terminal to open the board takes it over.
package final class UnsentStore {
  /// Nil for a user with no home.
  package let folder: String?

  private let server: String
  private var own: (name: String, lock: File)?
  private var saved = UnsentWork()
  private var isOnDisk = true

  package init(folder: String?, server: ServerAddress) {
    self.folder = folder
    self.server = server.description
  }

  /// Whether there is work on disk for the next terminal to take over.
  package var holdsWork: Bool { isOnDisk && !saved.isEmpty }

  /// Does nothing if the work is as it last was. It does not wait for the disk, since it runs at
  /// each key.
  func save(_ work: UnsentWork) throws(SystemError) {
    guard work != saved else { return }
    let finished = saved.editorFolders.subtracting(work.editorFolders)
    defer { for folder in finished { EditorFile(folder: folder).remove() } }
    (saved, isOnDisk) = (work, false)
    if work.isEmpty {
      if let own = own.take() { remove(own.name) }
    } else {
      let name = if let own { own.name } else { try claimName() }
      try write(work, as: name)
    }
    isOnDisk = true
  }

  /// Takes over the work of the terminals that have ended.
  func recover() -> UnsentWork {
    var recovered = UnsentWork()
    for name in otherNames {
      guard let lock = try? File(writing: path("\(name).lock")), lock.tryLock() else { continue }
      defer { withExtendedLifetime(lock) {} }
      guard var work = read(name) else {
        // Another terminal may have taken it over just now, and then the lock is a new file.
        if (try? FileSystem.exists(path("\(name).json"))) == false { remove(name) }
        continue
      }
      // An editor can outlive its terminal. Its draft is left for a later start.
      let isEditorOpen = work.editing?.editorFile?.isOpenInEditor == true
      if !isEditorOpen, let draft = work.editing?.recoveredFromEditor() {
        work.drafts.append(draft)
      }
      var merged = recovered
      merged.merge(work)
      guard (try? save(merged)) != nil else { break }
      recovered = merged
      if isEditorOpen {
        try? write(UnsentWork(editing: work.editing), as: name)
      } else {
        remove(name)
        for folder in work.editorFolders.subtracting(merged.editorFolders) {
          EditorFile(folder: folder).remove()
        }
      }
    }
    // Oldest terminal first. A clock that was set back must not reorder one terminal's ops.
    let starts = Dictionary(recovered.ops.map { ($0.client, $0.madeAt) }, uniquingKeysWith: min)
    recovered.ops.sort { starts[$0.client, default: 0] < starts[$1.client, default: 0] }
    return recovered
  }

  /// Makes a private folder for an editor's file, in `TMPDIR` if there is no better place.
  func makeEditorFolder() throws(SystemError) -> String {
    do {
      let path = try path(EditorFile.folderPrefix + Secret.text(length: 12))
      try FileSystem.makeFolder(path)
      return path
    } catch {
      return try FileSystem.makeTemporaryFolder()
    }
  }

  private var otherNames: [String] {
    let files = folder.flatMap { try? FileSystem.names(in: $0) } ?? []
    return files.filter { $0.hasSuffix(".json") }.map { String($0.dropLast(".json".count)) }
  }

  /// A name is never used twice, so another terminal cannot be about to remove its lock.
  private func claimName() throws(SystemError) -> String {
    let name = Secret.text(length: 12)
    try FileSystem.makeFolder(path(""))
    let lock = try File(writing: path("\(name).lock"))
    guard lock.tryLock() else { throw SystemError("files there cannot be locked") }
    own = (name, lock)
    return name
  }

  /// Nil for a file that cannot be read, or is for another server. Such a file is left as it is.
  private func read(_ name: String) -> UnsentWork? {
    guard let file = try? JSONObject(decoding: File(reading: path("\(name).json")).readToEnd()),
      file["server"]?.string == server
    else { return nil }
    return try? file.required("work")
  }

  private func write(_ work: UnsentWork, as name: String) throws(SystemError) {
    let bytes = JSONWriter.object {
      $0.member("server", server)
      $0.member("work", work)
    }
    try File(writing: path("\(name).new")).write(bytes)
    try FileSystem.move(path("\(name).new"), to: path("\(name).json"))
  }

  private func remove(_ name: String) {
    guard let folder else { return }
    for suffix in ["json", "new", "lock"] { FileSystem.remove("\(folder)/\(name).\(suffix)") }
  }

  private func path(_ file: String) throws(SystemError) -> String {
    guard let folder else { throw SystemError("HOME is not set") }
    return file.isEmpty ? folder : "\(folder)/\(file)"
  }
}
