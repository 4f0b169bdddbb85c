import LiftboardSockets
import LiftboardSystem
import LiftboardWebSocket

extension Compression {
  /// Safe to send because only the loop that it is stored for uses it.
  private struct Share: @unchecked Sendable {
    let compression = Compression()
  }

  private static let shares = Locked<[ObjectIdentifier: Share]>([:])

  /// The zlib state that all clients on a loop share, since each would cost 300 KB.
  static func shared(on loop: EventLoop) -> Compression {
    shares.withLock { shares in
      let share = shares[ObjectIdentifier(loop)] ?? Share()
      shares[ObjectIdentifier(loop)] = share
      return share.compression
    }
  }
}
