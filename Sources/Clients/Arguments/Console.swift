import Glibc

/// Standard output or standard error, unbuffered, so that a reader sees each line at once.
package struct Console: Sendable {
  package static let output = Console(descriptor: STDOUT_FILENO)
  package static let error = Console(descriptor: STDERR_FILENO)

  private let descriptor: Int32

  package var isTerminal: Bool { isatty(descriptor) == 1 }

  /// The terminal's columns, or 80.
  package var width: Int {
    var window = winsize()
    _ = ioctl(descriptor, UInt(TIOCGWINSZ), &window)
    return window.ws_col > 0 ? Int(window.ws_col) : 80
  }

  package func line(_ text: String) { write(Array((text + "\n").utf8)) }

  /// Returns whether all was written. If not, `errno` says why.
  @discardableResult
  package func write(_ bytes: [UInt8]) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return false }
      rest.removeFirst(max(count, 0))
    }
    return true
  }
}
