import Glibc
import LiftboardSystem

/// Accepts connections on a listening socket.
package final class Listener: Watcher {
  /// Few enough that a storm of connections leaves the loop time for those it has.
  private static let acceptsPerTurn = 64

  private let socket: Socket
  private let loop: EventLoop
  private let accepted: (Socket) -> Void
  private var isResting = false

  package init(_ socket: Socket, on loop: EventLoop, accepted: @escaping (Socket) -> Void)
    throws(SystemError)
  {
    self.socket = socket
    self.loop = loop
    self.accepted = accepted
    try loop.watch(socket.descriptor, for: .readable, by: self)
  }

  /// Those who have connected already would be reset, and could not know that it is safe to retry.
  package func acceptRestAndClose() {
    handle(.readable)
    close()
  }

  package func close() {
    loop.unwatch(socket.descriptor)
    socket.close()
  }

  package func handle(_ readiness: Readiness) {
    for _ in 0..<Self.acceptsPerTurn {
      do {
        accepted(try socket.accept())
      } catch {
        // With no descriptor to accept into, the socket stays readable and the loop would spin.
        isResting = [EMFILE, ENFILE, ENOBUFS, ENOMEM].contains(error.code)
        if isResting { loop.change(socket.descriptor, to: []) }
        return
      }
    }
  }

  package func secondPassed() {
    if exchange(&isResting, with: false) { loop.change(socket.descriptor, to: .readable) }
  }

  package func loopStopped() { close() }
}
