import LiftboardHost
import LiftboardWebSocket

/// One connection. Each direction keeps its order, and takes as long as it takes. Toward the client
/// it holds only so much, and the rest is the server's backlog.
final class SimulatedSocket: PeerSocket {
  var toServer: [[UInt8]] = []
  private(set) var toClient: [[UInt8]] = []
  /// Nil until its `hello` has been accepted.
  weak var peer: PeerConnection?
  private(set) var isPaused = false
  /// Why the server closed it. The client learns of that after all that was sent before.
  private(set) var closeReason: CloseReason?
  /// The client has gone. What it sent may still arrive, even after it has connected again.
  var isAbandoned = false
  /// Where the server that it came to has found the board's owner, and whether it has been sent there.
  var (ownerAddress, isPassedOn) = (String?.none, false)
  /// Hears of the first message that the server sends.
  var onWelcome: (([UInt8]) -> Void)?
  private let window: Int

  init(window: Int) { self.window = window }

  var backlog: Int { max(toClient.reduce(0) { $0 + $1.count } - window, 0) }

  func send(_ messages: [OutgoingMessage]) {
    guard closeReason == nil, let first = messages.first else { return }
    onWelcome.take()?(first.payload)
    toClient += messages.map(\.payload)
  }

  func send(_ bundle: OutgoingBundle) -> Bool {
    send(bundle.messages)
    return backlog == 0
  }

  func pauseReading() { isPaused = true }
  func resumeReading() { isPaused = false }
  func close(_ reason: CloseReason) { closeReason = closeReason ?? reason }

  /// The client reads one message.
  func read() -> [UInt8]? {
    guard !toClient.isEmpty else { return nil }
    let wasBehind = backlog > 0
    let message = toClient.removeFirst()
    if wasBehind, backlog == 0, closeReason == nil { peer?.drained() }
    return message
  }
}
