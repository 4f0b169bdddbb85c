import LiftboardHost
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// A client's socket as a board's loop sees it, whether it lives there or on another loop.
protocol ClientSocket: PeerSocket {
  var delegate: (any WebSocketDelegate)? { get set }
  var isClosed: Bool { get }

  func setMessageLimit(_ bytes: Int)
}

extension WebSocket: ClientSocket {}

/// Stands in for a socket that a ``Relay`` keeps on another loop.
///
/// Safe to send because only the board's loop uses it. The other loop just names it in its reports.
final class RelayedSocket: ClientSocket, @unchecked Sendable {
  enum Report: Sendable {
    case message([UInt8], isText: Bool)
    case heartbeat
    /// The other loop reads no more until all before this has been handled.
    case paused
    case backlog(Int)
    case closed(CloseReason)
  }

  var delegate: (any WebSocketDelegate)?
  /// As last reported.
  private(set) var backlog = 0
  private(set) var isClosed = false
  private let relay: Relay
  private let end: Relay.End
  private let windowBits: Int?
  private let compression: Compression
  private var unread: ArraySlice<Report> = []
  private var isPaused = false
  private var isOpen = true

  init(_ end: Relay.End, of relay: Relay, windowBits: Int?, compression: Compression) {
    self.end = end
    self.relay = relay
    self.windowBits = windowBits
    self.compression = compression
  }

  func send(_ messages: [OutgoingMessage]) {
    guard isOpen else { return }
    let frames = messages.flatMap { $0.serverFrame(windowBits: windowBits, using: compression) }
    relay.post(.writeNow(frames), to: end)
  }

  func send(_ bundle: OutgoingBundle) -> Bool {
    guard isOpen else { return false }
    relay.post(.write(bundle.serverFrames(windowBits: windowBits, using: compression)), to: end)
    return backlog == 0
  }

  func setMessageLimit(_ bytes: Int) { relay.post(.setMessageLimit(bytes), to: end) }
  func pauseReading() { isPaused = true }

  func resumeReading() {
    isPaused = false
    if !unread.isEmpty { relay.home.later { [self] in read() } }
  }

  func close(_ reason: CloseReason) {
    guard isOpen else { return }
    relay.post(.close(reason), to: end)
    finish(reason)
  }

  func handle(_ report: Report) {
    switch report {
    case .backlog(let bytes):
      backlog = bytes
      if bytes == 0 { delegate?.drained() }
    case .closed(let reason):
      isClosed = true
      finish(reason)
    case .message, .heartbeat, .paused:
      unread.append(report)
      read()
    }
  }

  private func read() {
    while isOpen, !isPaused, let report = unread.popFirst() {
      switch report {
      case .message(let payload, let isText): delegate?.received(payload, isText: isText)
      case .heartbeat: delegate?.receivedHeartbeat()
      default: relay.post(.resumeReading, to: end)
      }
    }
    if unread.isEmpty || !isOpen { unread = [] }
  }

  private func finish(_ reason: CloseReason) {
    isOpen = false
    if let delegate = delegate.take() { relay.home.later { delegate.closed(reason) } }
  }
}
