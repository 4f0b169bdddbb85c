import Glibc
import LiftboardSystem

enum Thread {
  private final class Body {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) { self.run = run }
  }

  /// Runs `body` on a new thread that SIGPIPE cannot kill. OpenSSL writes without `MSG_NOSIGNAL`,
  /// and a library has no business ignoring the signal for its whole process.
  static func detach(_ body: @escaping @Sendable () -> Void) throws(SystemError) {
    var thread = pthread_t()
    let argument = Unmanaged.passRetained(Body(body))
    let status = pthread_create(
      &thread, nil,
      { argument in
        var blocked = sigset_t()
        sigemptyset(&blocked)
        sigaddset(&blocked, SIGPIPE)
        pthread_sigmask(SIG_BLOCK, &blocked, nil)
        if let argument { Unmanaged<Body>.fromOpaque(argument).takeRetainedValue().run() }
        return nil
      }, argument.toOpaque())
    guard status == 0 else {
      argument.release()
      throw SystemError(code: status)
    }
    pthread_detach(thread)
  }
}
