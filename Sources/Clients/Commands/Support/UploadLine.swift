import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardSystem

/// Shows on a terminal how much of a file has been sent.
final class UploadLine: Sendable {
  private let name: String
  private let size: Int
  private let shown = Locked("")

  init(_ file: OutgoingFile) {
    name = file.name
    size = file.size
  }

  @Sendable func show(_ sent: Int) {
    guard Console.error.isTerminal else { return }
    let width = min(Console.error.width - 1, 79)
    let label = "\(name.fitted(to: width / 3)) \(size.asByteCount) "
    let line = label + progressBar(sent, of: size, width: width - label.columns)
    shown.withLock { shown in
      if exchange(&shown, with: line) != line { Console.error.write(Array("\r\(line)".utf8)) }
    }
  }

  func finish() { if !shown.withLock(\.isEmpty) { Console.error.line("") } }
}
