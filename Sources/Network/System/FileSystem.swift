import Glibc

/// Folders and names. Whatever it makes is private to this user.
package enum FileSystem {
  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  /// Whether the path leads to an ordinary file, and not to a folder, a pipe or a device.
  package static func isFile(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
  }

  /// Nil if there is no such file.
  package static func size(of path: String) -> Int? {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_size : nil
  }

  /// When it was last written to, in Unix seconds. Nil if there is no such file.
  package static func changeTime(of path: String) -> Int? {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_mtim.tv_sec : nil
  }

  /// Makes the folder and those above it, where they are missing.
  package static func makeFolder(_ path: String) throws(SystemError) {
    guard mkdir(path, 0o700) != 0, errno != EEXIST else { return }
    guard errno == ENOENT, let slash = path.lastIndex(of: "/"), slash > path.startIndex else {
      throw SystemError()
    }
    try makeFolder(String(path[..<slash]))
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw SystemError() }
  }

  package static func makePrivate(folder path: String) throws(SystemError) {
    try SystemError.check { chmod(path, 0o700) }
  }

  /// Does nothing unless this process may.
  package static func giveOwner(of model: String, to path: String) {
    var status = stat()
    if stat(model, &status) == 0 { _ = lchown(path, status.st_uid, status.st_gid) }
  }

  /// Makes a new, empty folder in `TMPDIR`.
  package static func makeTemporaryFolder() throws(SystemError) -> String {
    let parent = getenv("TMPDIR").map { String(cString: $0) } ?? "/tmp"
    var template = Array("\(parent)/liftboard-XXXXXX".utf8CString)
    guard mkdtemp(&template) != nil else { throw SystemError() }
    return String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  package static func names(in folder: String) throws(SystemError) -> [String] {
    guard let directory = opendir(folder) else { throw SystemError() }
    defer { closedir(directory) }
    var names: [String] = []
    while let entry = readdir(directory) {
      // An entry is only as long as its name, so the whole of `d_name` must not be read.
      let name = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      names.append(String(cString: name.assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }
  }

  package static func move(_ path: String, to newPath: String) throws(SystemError) {
    try SystemError.check { rename(path, newPath) }
  }

  /// Returns once the copy is on the disk.
  package static func copy(_ path: String, to newPath: String) throws(SystemError) {
    let (original, copy) = (try File(reading: path), try File(writing: newPath))
    try original.forEachChunk(copy.write)
    try copy.synchronize()
  }

  /// Removes a file, or a folder with all in it, as far as it can. It follows no link.
  package static func remove(_ path: String) {
    guard unlink(path) != 0, errno == EISDIR else { return }
    for name in (try? names(in: path)) ?? [] { remove("\(path)/\(name)") }
    rmdir(path)
  }

  /// Replaces the file so that a crash leaves either the old one or the whole of the new.
  package static func write(_ bytes: [UInt8], to path: String) throws(SystemError) {
    let draft = "\(path).\(getpid()).new"
    defer { remove(draft) }
    let file = try File(writing: draft)
    try file.write(bytes)
    try file.synchronize()
    try move(draft, to: path)
  }
}
