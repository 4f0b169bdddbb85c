import Glibc
import LiftboardArguments
import LiftboardSystem

enum StandardInput {
  /// All of it, without a byte order mark or the last line's end.
  ///
  /// - Parameter what: what a person at a terminal is asked to type.
  static func text(asking what: String) throws(Failure) -> String {
    if isatty(STDIN_FILENO) == 1 { Console.error.line("Type \(what), and then Ctrl-D.") }
    var (bytes, buffer) = ([UInt8](), [UInt8](repeating: 0, count: 64 << 10))
    do {
      while case let count = try SystemError.check({ read(STDIN_FILENO, &buffer, buffer.count) }),
        count > 0
      {
        bytes += buffer[..<count]
      }
    } catch {
      throw Failure(.failed, "Cannot read standard input: \(error).")
    }
    guard var text = String(validating: bytes, as: UTF8.self) else {
      throw Failure(.wrongUsage, "Standard input is not UTF-8 text.")
    }
    if text.unicodeScalars.first == "\u{FEFF}" { text.unicodeScalars.removeFirst() }
    if text.last?.isNewline == true { text.removeLast() }
    return text
  }
}
