import Glibc

/// Standard output or standard error, unbuffered, so that a reader sees each line at once.
package struct Console: Sendable {
  package static let output = Console(descriptor: STDOUT_FILENO)
  package static let error = Console(descriptor: STDERR_FILENO)

  private let descriptor: Int32

  package var isTerminal: Bool { isatty(descriptor) == 1 }

  package func line(_ text: String) { write(Array((text + "\n").utf8)) }

  /// Gives up in silence if nobody is reading any more.
  package func write(_ bytes: [UInt8]) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return }
      rest.removeFirst(max(count, 0))
    }
  }
}
