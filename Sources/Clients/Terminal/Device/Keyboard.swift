import Glibc
import LiftboardSockets

/// Reads standard input on a loop.
///
/// Safe to send because, once made, it is used only on that loop.
final class Keyboard: @unchecked Sendable {
  private let loop: EventLoop
  /// Gets nil when the terminal has gone.
  private let deliver: @Sendable ([Input]?) -> Void
  private var decoder = InputDecoder()
  private var buffer = [UInt8](repeating: 0, count: 4096)
  private var pause: Timer?

  init(on loop: EventLoop, deliver: @escaping @Sendable ([Input]?) -> Void) {
    self.loop = loop
    self.deliver = deliver
  }

  func start() {
    loop.execute { [self] in
      do { try loop.watch(STDIN_FILENO, for: .readable, by: self) } catch { deliver(nil) }
    }
  }

  /// Once this returns, no more bytes are taken from the terminal.
  func stop() async { await loop.run { [loop] in loop.unwatch(STDIN_FILENO) } }
}

extension Keyboard: Watcher {
  func handle(_ readiness: Readiness) {
    // Standard input must stay blocking for the shell, which may have read these bytes while the
    // job was stopped.
    guard hasInput else { return }
    let count = read(STDIN_FILENO, &buffer, buffer.count)
    if count < 0, errno == EINTR || errno == EAGAIN { return }
    guard count > 0 else {
      loop.unwatch(STDIN_FILENO)
      return deliver(nil)
    }
    pause.take()?.cancel()
    deliver(decoder.decode(buffer[..<count]))
    guard let length = decoder.pause else { return }
    pause = loop.schedule(at: .now + length) { [self] in
      // If the loop was busy, the rest of the sequence may be waiting unread.
      if !hasInput { deliver(decoder.pausePassed()) }
    }
  }

  private var hasInput: Bool {
    var readable = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    return poll(&readable, 1, 0) == 1
  }

  func secondPassed() {}
  func loopStopped() {}
}
