import Glibc
import LiftboardArguments
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardQuery
import LiftboardSystem

/// What a command prints. Nothing that it writes as text or JSON can steer a terminal.
struct Output {
  let isJSON: Bool

  /// Prints the JSON or the lines, whichever was asked for.
  func print(json: @autoclosure () -> [UInt8], lines: @autoclosure () -> [String]) throws(Failure) {
    let text =
      isJSON ? Self.escapingControls(json()) + "\n" : lines().map { $0.harmless + "\n" }.joined()
    try write(Array(text.utf8))
  }

  /// Says what was done, on standard error and only if that is a terminal.
  func confirm(_ sentence: String) {
    if Console.error.isTerminal, !isJSON { Console.error.line(sentence.harmless) }
  }

  /// Says something on standard error that does not stop the command.
  func warn(_ sentence: String) { Console.error.line("liftboard: \(sentence.harmless)") }

  func noteIfArchived(_ id: ItemID, on board: Board) {
    if board.isArchived(id) { warn("\(board.name(of: id)) is in the archive.") }
  }

  /// Writes a file's bytes as they are, unless that would put them on a terminal.
  func deliver(_ bytes: [UInt8], to path: String?) throws(Failure) {
    if let path {
      do { return try File(writing: path).write(bytes) } catch {
        throw Failure(.failed, "Cannot write \(path): \(error).")
      }
    }
    guard Console.output.isTerminal else { return try write(bytes) }
    guard let text = String(validating: bytes, as: UTF8.self) else {
      throw Failure(.wrongUsage, "That is no text. Save it with --output, or pipe it.")
    }
    try write(Array(text.shownLines.map { $0 + "\n" }.joined().utf8))
  }

  /// The cells in straight columns.
  static func table(_ rows: [[String]]) -> [String] {
    let cells = rows.map { $0.map(\.harmless) }
    let widths = (cells.first ?? []).indices.map { column in
      cells.map { $0[column].columns }.max() ?? 0
    }
    return cells.map { zip($0, widths).map { $0.padded(to: $1) }.joined(separator: "  ").trimmed }
  }

  /// JSON lets DEL, the C1 controls and the marks of direction stand unescaped.
  static func escapingControls(_ json: [UInt8]) -> String {
    var text = String.UnicodeScalarView()
    for scalar in String(decoding: json, as: UTF8.self).unicodeScalars {
      guard scalar.isObeyedByTerminals else {
        text.append(scalar)
        continue
      }
      text += ("\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()).unicodeScalars
    }
    return String(text)
  }

  private func write(_ bytes: [UInt8]) throws(Failure) {
    guard !Console.output.write(bytes) else { return }
    // The reader has closed the pipe, as `head` does. Tasks run with SIGPIPE blocked.
    if errno == EPIPE { exit(128 + SIGPIPE) }
    throw Failure(.failed, "Cannot write the output: \(SystemError()).")
  }
}
