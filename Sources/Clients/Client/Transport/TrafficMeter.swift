import LiftboardSockets
import LiftboardSystem

/// Stands between a connection and its delegate, and counts the bytes that arrive. A WebSocket
/// reports only whole messages, and one with a large board can take minutes.
final class TrafficMeter: ConnectionDelegate {
  private let delegate: any ConnectionDelegate
  private let report: (Int) -> Void
  private var total = 0
  /// Bytes that the delegate has not used yet, which the connection offers again.
  private var unused = 0

  /// - Parameters:
  ///   - delegate: gets every call unchanged.
  ///   - report: is told the total so far, before the delegate gets the bytes.
  init(before delegate: any ConnectionDelegate, report: @escaping (Int) -> Void) {
    self.delegate = delegate
    self.report = report
  }

  func received(_ bytes: UnsafeRawBufferPointer) -> Int {
    total += bytes.count - unused
    report(total)
    let used = delegate.received(bytes)
    unused = bytes.count - used
    return used
  }

  func drained() { delegate.drained() }
  func deadlinePassed() { delegate.deadlinePassed() }
  func closed(_ error: SystemError?) { delegate.closed(error) }
}
