import Glibc
import LiftboardSystem

/// The user's own editor.
enum ExternalEditor {
  /// The draft as the editor left it, and what went wrong, if anything did.
  typealias Outcome = (draft: Draft, error: SystemError?)

  /// Has the user edit the draft in its file, and returns once they are done.
  static func edit(_ draft: Draft, in file: EditorFile) async -> Outcome {
    await offload {
      var draft = draft
      do throws(SystemError) {
        try file.write(draft.text)
        defer { draft.text = file.text ?? draft.text }
        try run(on: file)
      } catch {
        return (draft, error)
      }
      return (draft, nil)
    }
  }

  private static func run(on file: EditorFile) throws(SystemError) {
    // The shell splits the variable, which may hold flags as well as a program.
    let script = #"eval "exec ${VISUAL:-${EDITOR:-vi}} \"\$1\"""#
    let arguments = ["/bin/sh", "-c", script, "sh", file.path]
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
    file.noteEditor(processID: child)
    try SystemError.check { waitpid(child, &status, 0) }
    guard status != 0 else { return }
    let isMissing = status >> 8 == 127
    throw SystemError(isMissing ? "no editor was found; set EDITOR" : "the editor gave up")
  }
}
