import LiftboardCore
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// Keeps part of a large board's audience on another loop, which does its system calls and its TLS.
/// The board's loop hands over finished frames, and gets whole messages back, each in batches.
///
/// Safe to share because each property is used on one loop only, as its group says.
final class Relay: @unchecked Sendable {
  enum Command: Sendable {
    /// Part of a fan-out, which waits for its slice.
    case write([UInt8])
    case writeNow([[UInt8]])
    case setMessageLimit(Int)
    case resumeReading
    case close(CloseReason)
  }

  /// One real socket. Safe to send because only the relay's loop uses it.
  final class End: WebSocketDelegate, @unchecked Sendable {
    /// It pauses after reading this much, so a board that reads slowly holds no more for it.
    private static let bytesPerPause = 64 << 10
    private static let messageOverhead = 128

    fileprivate var socket: WebSocket?
    /// Both are nil once it has closed.
    fileprivate var owner: (relay: Relay, socket: RelayedSocket)?
    fileprivate var unsent: [[UInt8]] = []
    /// Until its `hello` has been accepted it pauses after each message, whose limit may then change.
    fileprivate var isAccepted = false
    private var bytesRead = 0

    func received(_ payload: [UInt8], isText: Bool) {
      report(.message(payload, isText: isText))
      count(payload.count)
    }

    func receivedHeartbeat() {
      report(.heartbeat)
      count(0)
    }

    func drained() { report(.backlog(0)) }

    func closed(_ reason: CloseReason) {
      report(.closed(reason))
      (owner, socket, unsent) = (nil, nil, [])
    }

    fileprivate func flush() {
      guard let socket, !unsent.isEmpty else { return }
      socket.send(frames: exchange(&unsent, with: []))
      if socket.isBehind { report(.backlog(socket.backlog)) }
    }

    private func count(_ bytes: Int) {
      bytesRead += bytes + Self.messageOverhead
      guard bytesRead >= Self.bytesPerPause || !isAccepted else { return }
      bytesRead = 0
      socket?.pauseReading()
      report(.paused)
    }

    private func report(_ report: RelayedSocket.Report) {
      if let owner { owner.relay.report(report, to: owner.socket) }
    }
  }

  private static let writesPerSlice = 128

  let home: EventLoop
  private let loop: EventLoop

  // On the board's loop.
  private var commands: [(End, Command)] = []

  // On the relay's loop.
  private lazy var compression = Compression()
  private var reports: [(RelayedSocket, RelayedSocket.Report)] = []
  private var waiting: ArraySlice<End> = []
  private var writingTime = Duration.zero
  private var whenWritten: [@Sendable (Duration) -> Void] = []

  init(from home: EventLoop, to loop: EventLoop) {
    self.home = home
    self.loop = loop
  }

  // MARK: On the board's loop

  /// Moves a paused connection to the relay's loop.
  func adopt(_ connection: Connection, deflate: DeflateAgreement?, framingWith shared: Compression)
    -> RelayedSocket
  {
    let end = End()
    let socket = RelayedSocket(end, of: self, windowBits: deflate?.windowBits, compression: shared)
    // It has only just come to this loop, which must finish taking it first.
    home.later { [self] in
      connection.move(to: loop) { [self] in
        end.owner = (self, socket)
        end.socket = WebSocket(
          over: connection, as: .server, deflate: deflate, compression: compression,
          messageLimit: Limits.helloBytes)
        end.socket?.delegate = end
      }
    }
    return socket
  }

  func post(_ command: Command, to end: End) {
    if commands.isEmpty { home.later { [self] in handOver() } }
    commands.append((end, command))
  }

  /// Replies once all that was posted has been written, with the time spent since the last reply.
  func finishWriting(reply: @escaping (Duration) -> Void) {
    handOver()
    loop.execute { [self, reply = home.callback(reply)] in
      whenWritten.append(reply)
      if waiting.isEmpty { writeSlice() }
    }
  }

  private func handOver() {
    guard !commands.isEmpty else { return }
    loop.execute { [self, batch = exchange(&commands, with: [])] in
      for (end, command) in batch { perform(command, on: end) }
    }
  }

  // MARK: On the relay's loop

  private func perform(_ command: Command, on end: End) {
    switch command {
    case .write(let frames):
      if waiting.isEmpty { loop.later { [self] in writeSlice() } }
      end.unsent.append(frames)
      waiting.append(end)
    case .writeNow(let frames):
      end.unsent += frames
      end.flush()
    case .setMessageLimit(let bytes):
      end.isAccepted = true
      end.socket?.setMessageLimit(bytes)
    case .resumeReading:
      end.socket?.resumeReading()
    case .close(let reason):
      end.flush()
      end.socket?.close(reason)
    }
  }

  private func writeSlice() {
    let start = ContinuousClock.now
    for _ in 0..<Self.writesPerSlice { waiting.popFirst()?.flush() }
    writingTime += start.duration(to: .now)
    guard waiting.isEmpty else { return loop.later { [self] in writeSlice() } }
    waiting = []
    guard !whenWritten.isEmpty else { return }
    let time = exchange(&writingTime, with: .zero)
    for reply in exchange(&whenWritten, with: []) { reply(time) }
  }

  private func report(_ report: RelayedSocket.Report, to socket: RelayedSocket) {
    if reports.isEmpty {
      loop.later { [self] in
        home.execute { [batch = exchange(&reports, with: [])] in
          for (socket, report) in batch { socket.handle(report) }
        }
      }
    }
    reports.append((socket, report))
  }
}
