import LiftboardSystem

/// The file in which the user's editor has a draft, in a private folder of its own.
struct EditorFile {
  static let folderPrefix = "liftboard-"
  private static let name = "liftboard.md"
  /// Where nano and Emacs put unsaved text when their terminal hangs up.
  private static let emergencyCopies = ["\(name).save", "#\(name)#"]

  let folder: String

  var path: String { "\(folder)/\(Self.name)" }
  private var processIDPath: String { "\(folder)/editor.pid" }

  /// Whether the editor that was last started on it is still running.
  var isOpenInEditor: Bool {
    guard let id = Self.read(processIDPath).flatMap({ Int($0) }) else { return false }
    // Another process may have the id by now, but not with this file as an argument.
    return Self.read("/proc/\(id)/cmdline")?.split(separator: "\0").contains(path[...]) == true
  }

  /// Whether Vim has unsaved text here, which it offers when it next opens the file.
  var hasSwapFile: Bool { FileSystem.exists("\(folder)/.\(Self.name).swp") }

  var text: String? { Self.read(path) }

  var emergencyText: String? {
    Self.emergencyCopies.lazy.compactMap { Self.read("\(folder)/\($0)") }.first
  }

  /// Editors end a file with a line feed, which is no part of the text.
  func write(_ text: String) throws(SystemError) {
    try FileSystem.makeFolder(folder)
    try FileSystem.write(Array((text.isEmpty ? "" : text + "\n").utf8), to: path)
    for copy in Self.emergencyCopies { FileSystem.remove("\(folder)/\(copy)") }
  }

  func noteEditor(processID: Int32) {
    try? File(writing: processIDPath).write(Array(String(processID).utf8))
  }

  /// The folder's path may come from a file on disk, so only one of our own naming is removed.
  func remove() {
    guard folder.split(separator: "/").last?.hasPrefix(Self.folderPrefix) == true else { return }
    FileSystem.remove(folder)
  }

  private static func read(_ path: String) -> String? {
    guard let bytes = try? File(reading: path).readToEnd() else { return nil }
    let text = String(decoding: bytes, as: UTF8.self)
    return text.last?.isNewline == true ? String(text.dropLast()) : text
  }
}

extension Draft {
  var editorFile: EditorFile? { editorFolder.map(EditorFile.init) }

  /// The draft as an interrupted editor left it, or nil if nothing was written.
  func recoveredFromEditor() -> Draft? {
    var draft = self
    draft.text = editorFile?.emergencyText ?? editorFile?.text ?? text
    return draft.isWorthKeeping || editorFile?.hasSwapFile == true ? draft : nil
  }
}
