import Glibc
import LiftboardSystem

/// The user's own editor.
enum ExternalEditor {
  /// Has the user edit the text in a private file, and returns once they are done.
  static func edit(_ text: String) async -> Result<String, SystemError> {
    await offload { Result { () throws(SystemError) in try editAndWait(text) } }
  }

  private static func editAndWait(_ text: String) throws(SystemError) -> String {
    let folder = try FileSystem.makeTemporaryFolder()
    defer { FileSystem.remove(folder) }
    let path = "\(folder)/liftboard.md"
    // Editors end a file with a line feed, which is no part of the text.
    try File(writing: path).write(Array((text.isEmpty ? "" : text + "\n").utf8))
    // The shell splits the variable, which may hold flags as well as a program.
    try run(["/bin/sh", "-c", #"eval "exec ${VISUAL:-${EDITOR:-vi}} \"\$1\"""#, "sh", path])
    var edited = String(decoding: try File(reading: path).readToEnd(), as: UTF8.self)
    if edited.last?.isNewline == true { edited.removeLast() }
    return edited
  }

  private static func run(_ arguments: [String]) throws(SystemError) {
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    // The editor must not inherit the signals that this thread blocks or this process ignores.
    var (none, all) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    sigfillset(&all)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &all)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    var (child, status) = (pid_t(), Int32())
    let code = posix_spawn(&child, arguments[0], nil, &attributes, words + [nil], environ)
    guard code == 0 else { throw SystemError(code: code) }
    try SystemError.check { waitpid(child, &status, 0) }
    guard status != 0 else { return }
    let isMissing = status >> 8 == 127
    throw SystemError(isMissing ? "no editor was found; set EDITOR" : "the editor gave up")
  }
}
