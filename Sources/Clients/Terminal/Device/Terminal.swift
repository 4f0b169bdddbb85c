import Glibc
import LiftboardCrypto

/// The process's terminal. Whatever ends the process, short of SIGKILL, gives it back as it was.
enum Terminal {
  /// The alternate screen, no wrapping, bracketed paste, and mouse drags in the format of mode 1006.
  private static let opening: StaticString =
    "\u{1B}[?1049h\u{1B}[?7l\u{1B}[?2004h\u{1B}[?1002h\u{1B}[?1006h"
  /// A terminal with no alternate screen keeps the board, so the shell goes on from its last row.
  private static let closing: StaticString = """
    \u{1B}[999;1H\u{1B}[2K\
    \u{1B}[?2026l\u{1B}[?1006l\u{1B}[?1002l\u{1B}[?2004l\u{1B}[?7h\u{1B}[0m\u{1B}[?25h\u{1B}[?1049l
    """
  private static let fatalSignals = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU,
    SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV,
  ]

  // A signal handler reads these, and can take no lock. `original` is written before `taken`.
  // It is on the heap because Swift 6.3 gives a static `termios` 57 bytes, and C writes 60.
  nonisolated(unsafe) private static let original = UnsafeMutablePointer<termios>.allocate(
    capacity: 1)
  private static let (taken, lent) = (AtomicFlag(), AtomicFlag())

  /// Whether another program has been given the terminal, so that Ctrl-C is meant for it.
  static var isLent: Bool {
    get { lent.isSet }
    set { lent.isSet = newValue }
  }

  static var isAvailable: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  static var abilities: Abilities { Abilities { getenv($0).map { String(cString: $0) } } }

  static var size: Size {
    var window = winsize()
    _ = ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window)
    guard window.ws_col > 0, window.ws_row > 0 else { return Size(width: 80, height: 24) }
    return Size(width: Int(window.ws_col), height: Int(window.ws_row))
  }

  /// Takes the whole screen and every key. It may be called again after someone else had them.
  static func take() {
    receivingSignals {
      // In the background this stops the process, until the shell's own settings are out of the way.
      tcdrain(STDIN_FILENO)
      if !taken.isSet { tcgetattr(STDIN_FILENO, original) }
      taken.isSet = true
      for number in fatalSignals { signal(number) { Terminal.die(of: $0) } }
      var raw = original.pointee
      cfmakeraw(&raw)
      tcsetattr(STDIN_FILENO, TCSANOW, &raw)
    }
    write(opening)
  }

  /// Makes only calls that are safe in a signal handler.
  static func giveBack() {
    guard taken.isSet else { return }
    write(closing)
    tcsetattr(STDIN_FILENO, TCSANOW, original)
    taken.isSet = false
  }

  /// Stops the job as Ctrl-Z does, and returns when the shell continues it.
  static func stopJob() {
    var handler = sigaction()
    sigaction(SIGTSTP, nil, &handler)
    // The rest of the job is told first. Our own stop must come before this call returns.
    signal(SIGTSTP, SIG_IGN)
    if tcgetpgrp(STDIN_FILENO) == getpgrp() { kill(0, SIGTSTP) }
    signal(SIGTSTP, SIG_DFL)
    receivingSignals { raise(SIGTSTP) }
    sigaction(SIGTSTP, &handler, nil)
  }

  /// Asks the terminal to put the text on the clipboard (OSC 52), which works over SSH too.
  static func copy(_ text: String) {
    write(Array("\u{1B}]52;c;\(Array(text.utf8).base64)\u{07}".utf8))
  }

  static func write(_ bytes: [UInt8]) { bytes.withUnsafeBytes(writeAll) }

  private static func write(_ text: StaticString) {
    writeAll(UnsafeRawBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
  }

  private static func writeAll(_ bytes: UnsafeRawBufferPointer) {
    var rest = bytes
    while !rest.isEmpty {
      let count = Glibc.write(STDOUT_FILENO, rest.baseAddress, rest.count)
      guard count >= 0 || errno == EINTR || errno == EAGAIN else { return }
      var writable = pollfd(fd: STDOUT_FILENO, events: Int16(POLLOUT), revents: 0)
      if count < 0 { poll(&writable, 1, -1) }
      rest = UnsafeRawBufferPointer(rebasing: rest.dropFirst(max(count, 0)))
    }
  }

  private static func die(of number: Int32) {
    if isLent, number == SIGINT || number == SIGQUIT { return }
    let interrupted = errno
    defer { errno = interrupted }
    giveBack()
    signal(number, SIG_DFL)
    raise(number)
  }

  /// The threads that run tasks block most signals, those of job control among them.
  private static func receivingSignals(_ body: () -> Void) {
    var (none, blocked) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    pthread_sigmask(SIG_SETMASK, &none, &blocked)
    body()
    pthread_sigmask(SIG_SETMASK, &blocked, nil)
  }
}
