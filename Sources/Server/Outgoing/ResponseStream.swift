import CCurl
import LiftboardSystem

/// The body of a response, which is received only as fast as it is read. The transfer is broken off
/// when this is deallocated.
final class ResponseStream {
  private struct State {
    var unread: [UInt8] = []
    var isPaused = false
    var end: CURLcode?
    var reader: CheckedContinuation<Void, Never>?
  }

  private static let bufferBytes = 128 << 10

  /// The pool's thread has it until ``next()`` has come to the end.
  let transfer: CurlTransfer
  private let pool: TransferPool
  private let state = Locked(State())

  /// The body of a response with another status is left in the transfer.
  init(_ transfer: CurlTransfer, expecting status: Int, on pool: TransferPool) {
    self.transfer = transfer
    self.pool = pool
    transfer.receiver = (
      status,
      { [state] chunk in
        state.withLock { state in
          state.isPaused = state.unread.count >= Self.bufferBytes
          if !state.isPaused { state.unread += chunk }
          state.reader.take()?.resume()
          return !state.isPaused
        }
      }
    )
    pool.start(transfer) { [state] code in
      state.withLock { state in
        state.end = code
        state.reader.take()?.resume()
      }
    }
  }

  deinit { pool.cancel(transfer) }

  /// None is the end.
  func next() async throws(OutgoingError) -> [UInt8] {
    while true {
      let (bytes, wasPaused, end) = state.withLock {
        (exchange(&$0.unread, with: []), exchange(&$0.isPaused, with: false), $0.end)
      }
      if wasPaused { pool.resume(transfer) }
      if !bytes.isEmpty { return bytes }
      if let end {
        try transfer.check(end)
        return []
      }
      await withCheckedContinuation { reader in
        state.withLock { state in
          if state.unread.isEmpty, state.end == nil {
            state.reader = reader
          } else {
            reader.resume()
          }
        }
      }
    }
  }
}
