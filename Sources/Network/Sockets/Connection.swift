import Glibc
import LiftboardSystem

/// A stream of bytes over TCP, with or without TLS. It owns buffers only while it is behind.
///
/// Safe to send because it is used only on its ``loop``, and changes loops only by
/// ``move(to:then:)``.
package final class Connection: @unchecked Sendable {
  private enum State {
    case connecting, handshaking, open
    /// Sending what is left, before closing.
    case flushing
    /// Throwing away what the other side still sends. To close with that unread would reset the
    /// connection, and could destroy our last words before they are read.
    case lingering
    case closed
  }

  package private(set) var loop: EventLoop
  /// Kept alive until the connection closes.
  package var delegate: (any ConnectionDelegate)?

  /// Let go when the connection closes. It may stand for a place that is limited.
  package var permit: (any AnyObject & Sendable)?

  private let socket: Socket
  private var tls: TLSSession?
  private var state: State
  private var unread: [UInt8] = []
  private var unsent = SendQueue()
  private var isPaused = false
  /// Whether a pause has left bytes here that epoll will not report again.
  private var hasHeldInput = false
  private var interest: Readiness = .readable
  private var readNeedsWritable = false
  private var patience: Int32 = 0
  private var secondsLeft: Int32 = 0
  /// What the kernel still had to deliver halfway to the deadline.
  private var undelivered: Int32 = 0

  /// Takes over a socket that a listener accepted.
  package convenience init(accepted socket: Socket, tls: TLSContext?, on loop: EventLoop)
    throws(SystemError)
  {
    try self.init(socket, tls == nil ? .open : .handshaking, tls: tls, host: nil, on: loop)
  }

  /// Begins to connect. Writes wait until it has, and a failure comes as `closed`.
  package convenience init(
    to address: SocketAddress, tls: TLSContext?, verifying host: String, on loop: EventLoop
  ) throws(SystemError) {
    try self.init(.connecting(to: address), .connecting, tls: tls, host: host, on: loop)
  }

  private init(
    _ socket: Socket, _ state: State, tls: TLSContext?, host: String?, on loop: EventLoop
  )
    throws(SystemError)
  {
    self.socket = socket
    self.state = state
    self.loop = loop
    if state == .connecting { interest = .writable }
    do {
      if let tls { self.tls = try TLSSession(tls, over: socket, verifying: host) }
      try loop.watch(socket.descriptor, for: interest, by: self)
    } catch {
      socket.close()
      throw error
    }
  }

  package var isClosed: Bool { state == .closed }
  package var isSecure: Bool { tls != nil }
  /// How many written bytes the other side has not acknowledged, those in the kernel included.
  package var unacknowledged: Int { isClosed ? 0 : backlog + Int(socket.undeliveredBytes) }
  /// How many bytes are waiting for the socket to take them.
  package var backlog: Int { unsent.byteCount }
  private var isUsable: Bool { state == .open || state == .connecting || state == .handshaking }

  /// Has the delegate told after this long, to the second. Progress in sending starts it over.
  package func setDeadline(after time: Duration?) {
    undelivered = 0
    patience = time.map { Int32(clamping: $0.components.seconds + 1) } ?? 0
    secondsLeft = patience
  }

  /// Hands the connection to another loop, and calls `arrived` there. Pause it first.
  package func move(to other: EventLoop, then arrived: @escaping @Sendable () -> Void) {
    guard isUsable else { return }
    loop.unwatch(socket.descriptor)
    delegate = nil
    // Work that the old loop has deferred for this connection must run before it lets go.
    loop.later { [self] in
      loop = other
      other.execute { [self] in
        arrived()
        guard state != .closed else { return }
        do throws(SystemError) {
          try loop.watch(socket.descriptor, for: interest, by: self)
        } catch { close(error) }
      }
    }
  }

  // MARK: Writing

  /// Sends the chunks, in one system call if the socket has room.
  package func write(_ chunks: [[UInt8]]) {
    if chunks.count == 1 {
      write(chunk: chunks[0])
      return
    }
    loop.assertOnLoop()
    guard isUsable else { return }
    let canSend = state == .open && unsent.isEmpty
    for chunk in chunks { unsent.append(chunk) }
    if canSend { flush() }
  }

  /// Nearly every write is this one, which allocates nothing. Returns whether all of it went.
  @discardableResult
  package func write(chunk: [UInt8]) -> Bool {
    loop.assertOnLoop()
    guard state == .open, unsent.isEmpty, !chunk.isEmpty else {
      if isUsable { unsent.append(chunk) }
      return unsent.isEmpty
    }
    var sent = 0
    switch chunk.withUnsafeBytes(send) {
    case .moved(let count) where count == chunk.count: return true
    case .moved(let count): sent = count
    case .blocked: break
    case .ended: close()
    case .failed(let error): close(error)
    }
    guard state == .open else { return false }
    unsent.append(chunk)
    unsent.removeFirst(sent)
    flush()
    return unsent.isEmpty
  }

  private func send(_ bytes: UnsafeRawBufferPointer) -> Transfer {
    tls?.write(bytes) ?? socket.write(bytes)
  }

  private func flush() {
    while !unsent.isEmpty {
      switch unsent.withFront(joinedIn: loop.writeBuffer, send) {
      case .moved(let count): unsent.removeFirst(count)
      case .blocked: return watch(for: interest.union(.writable))
      case .ended: return close()
      case .failed(let error): return close(error)
      }
    }
    watch(for: interest.subtracting(.writable))
    if state == .flushing { linger() }
  }

  // MARK: Reading

  /// Stops offering bytes to the delegate. TCP then slows the sender down.
  package func pauseReading() { isPaused = true }

  package func resumeReading() {
    guard isPaused, state == .open else { return }
    isPaused = false
    watch(for: interest.union(.readable))
    hasHeldInput = !unread.isEmpty || tls?.hasBufferedInput == true
    if hasHeldInput { loop.later { [self] in if hasHeldInput { read() } } }
  }

  private func read() {
    readNeedsWritable = false
    if exchange(&hasHeldInput, with: false), !isPaused, !unread.isEmpty {
      // This goes first, so that what was held back can neither pile up nor miss the stream's end.
      offer(UnsafeRawBufferPointer(start: nil, count: 0))
      guard state == .open, tls?.hasBufferedInput == true else { return }
    }
    repeat {
      // The interest is dropped only now, so that a short pause costs no system calls.
      guard state == .open, !isPaused else { return watch(for: interest.subtracting(.readable)) }
      let buffer = loop.readBuffer
      switch tls?.read(into: buffer) ?? socket.read(into: buffer) {
      case .moved(let count):
        offer(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
      case .blocked(let readiness):
        readNeedsWritable = readiness == .writable
        return watch(for: interest.union(readiness))
      case .ended:
        return closeAfterSending()
      case .failed(let error):
        return close(error)
      }
    } while state == .open && tls?.hasBufferedInput == true
  }

  private func offer(_ fresh: UnsafeRawBufferPointer) {
    guard let delegate else { return }
    if unread.isEmpty {
      let used = delegate.received(fresh)
      if used < fresh.count, state == .open { unread = Array(fresh[used...]) }
    } else {
      var bytes = exchange(&unread, with: [])
      bytes += fresh
      let used = bytes.withUnsafeBytes(delegate.received)
      if used < bytes.count, state == .open { unread = used == 0 ? bytes : Array(bytes[used...]) }
    }
  }

  // MARK: Closing

  /// Closes once all that was written has been sent. The delegate is offered no more bytes.
  package func closeAfterSending() {
    guard state == .open else { return isUsable ? close() : () }
    state = .flushing
    unread = []
    setDeadline(after: .seconds(30))
    if unsent.isEmpty { linger() }
  }

  /// Closes at once, and drops whatever is unsent.
  package func close(_ error: SystemError? = nil) {
    loop.assertOnLoop()
    guard state != .closed else { return }
    state = .closed
    loop.unwatch(socket.descriptor)
    socket.close()
    (unread, unsent, permit) = ([], SendQueue(), nil)
    if let delegate = delegate.take() { loop.later { delegate.closed(error) } }
  }

  private func linger() {
    state = .lingering
    tls?.sendCloseNotice()
    socket.finishWriting()
    setDeadline(after: .seconds(5))
    watch(for: .readable)
  }

  private func discardInput() {
    switch socket.read(into: loop.readBuffer) {
    case .moved, .blocked: break
    case .ended, .failed: close()
    }
  }

  // MARK: Opening

  /// Begins TLS on a connection that is open, as in a proxy's tunnel. Writes wait for the handshake.
  package func startTLS(_ context: TLSContext, verifying host: String) {
    guard state == .open else { return }
    do { tls = try TLSSession(context, over: socket, verifying: host) } catch {
      return close(error)
    }
    state = .handshaking
    watch(for: .writable)
  }

  private func continueOpening() {
    if state == .connecting, let error = socket.pendingError { return close(error) }
    state = .handshaking
    switch tls?.handshake() ?? .moved(0) {
    case .blocked(let readiness): watch(for: readiness)
    case .ended: close(SystemError(code: ECONNRESET))
    case .failed(let error): close(error)
    case .moved:
      state = .open
      watch(for: .readable)
      sendBacklog()
      if tls?.hasBufferedInput == true { read() }
    }
  }

  private func sendBacklog() {
    let before = unsent.byteCount
    flush()
    guard unsent.byteCount < before, state == .open || state == .flushing else { return }
    secondsLeft = patience
    if unsent.isEmpty { delegate?.drained() }
  }

  private func watch(for wanted: Readiness) {
    guard wanted != interest, state != .closed else { return }
    interest = wanted
    loop.change(socket.descriptor, to: wanted)
  }
}

extension Connection: Watcher {
  package func handle(_ readiness: Readiness) {
    switch state {
    case .connecting, .handshaking:
      continueOpening()
    case .open, .flushing:
      let isBroken = !readiness.isDisjoint(with: .broken)
      if isBroken, isPaused || state == .flushing { return close(socket.pendingError) }
      if readiness.contains(.writable) { sendBacklog() }
      guard state == .open || state == .flushing else { return }
      if readiness.contains(.readable) || isBroken || readNeedsWritable { read() }
    case .lingering:
      discardInput()
    case .closed:
      break
    }
  }

  package func secondPassed() {
    guard secondsLeft > 0 else { return }
    secondsLeft -= 1
    if secondsLeft == patience / 2 { undelivered = socket.undeliveredBytes }
    guard secondsLeft == 0 else { return }
    // On a slow line the kernel's own queue takes a while to drain, and that is progress too.
    guard socket.undeliveredBytes >= undelivered else {
      secondsLeft = patience
      return
    }
    if state == .open { delegate?.deadlinePassed() } else { close(SystemError(code: ETIMEDOUT)) }
  }

  package func loopStopped() { close() }
}
