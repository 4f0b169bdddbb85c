import Glibc
import LiftboardSystem

/// Something with a descriptor that a loop watches.
package protocol Watcher: AnyObject {
  func handle(_ readiness: Readiness)
  /// Deadlines count these, so that a connection needs no timer of its own.
  func secondPassed()
  /// The last chance to close the descriptor. Nothing that is scheduled now will run.
  func loopStopped()
}

/// One thread that serves many descriptors.
///
/// Safe to share because other threads may only call ``execute(_:)``, ``run(_:)`` and ``stop()``,
/// which go through a locked mailbox. All else is for the loop's own thread.
package final class EventLoop: @unchecked Sendable {
  private struct Registration {
    let watcher: any Watcher
    /// The descriptor, and above it a serial number: a closed descriptor's number can be in use
    /// again before its last event has been handled.
    let token: UInt64
  }

  /// Every connection on the loop reads into this, and keeps only what it cannot use yet.
  let readBuffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 64 << 10, alignment: 16)
  /// Where several chunks are joined for one write.
  let writeBuffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 64 << 10, alignment: 16)

  private let poller: Poller
  private let mailbox = Locked<[@Sendable () -> Void]>([])
  private var deferred: [() -> Void] = []
  private var timers = TimerQueue()
  private var registrations: [Registration?] = []
  private var serial: UInt64 = 0
  private var isCountingSeconds = false
  private var isRunning = true
  private var gatheringTime: Duration?
  private var thread: pthread_t?

  /// Starts the loop's thread, which runs until ``stop()``.
  package init() throws(SystemError) {
    poller = try Poller()
    try Thread.detach { self.serve() }
  }

  deinit {
    readBuffer.deallocate()
    writeBuffer.deallocate()
  }

  // MARK: From any thread

  /// Runs `work` on the loop, after all that was handed over before it.
  package func execute(_ work: @escaping @Sendable () -> Void) {
    let wasEmpty = mailbox.withLock { mailbox in
      mailbox.append(work)
      return mailbox.count == 1
    }
    if wasEmpty { poller.wake() }
  }

  package func run<Value: Sendable>(_ work: @escaping @Sendable () -> Value) async -> Value {
    await withCheckedContinuation { continuation in
      execute { continuation.resume(returning: work()) }
    }
  }

  package func stop() { execute { self.isRunning = false } }

  // MARK: On the loop

  /// Runs `work` once the current callback has returned, so that nothing is re-entered.
  package func later(_ work: @escaping () -> Void) {
    assertOnLoop()
    deferred.append(work)
  }

  /// Has the loop sleep for under a second before it next looks for input, unless it has other work.
  /// Waking for each of thousands of small messages costs more than reading them.
  package func gatherInput(for time: Duration) { gatheringTime = time }

  /// Runs `work` in a task, and then `finish` back on the loop.
  package func await<Value: Sendable>(
    _ work: @escaping @Sendable () async -> Value, then finish: @escaping (Value) -> Void
  ) {
    let finish = callback(finish)
    Task { finish(await work()) }
  }

  /// A function that any thread may call, and that runs `body` on this loop.
  package func callback<Value: Sendable>(_ body: @escaping (Value) -> Void)
    -> @Sendable (Value) -> Void
  {
    let body = LoopBound(body, on: self)
    return { value in body.execute { $0(value) } }
  }

  @discardableResult
  package func schedule(at deadline: ContinuousClock.Instant, _ work: @escaping () -> Void) -> Timer
  {
    assertOnLoop()
    return timers.add(at: deadline, work)
  }

  /// Keeps `watcher` alive, and tells it of the descriptor, until ``unwatch(_:)``.
  package func watch(_ descriptor: Int32, for interest: Readiness, by watcher: any Watcher)
    throws(SystemError)
  {
    assertOnLoop()
    serial += 1
    let token = serial << 32 | UInt64(descriptor)
    try poller.add(descriptor, for: interest, token: token)
    let missing = Int(descriptor) + 1 - registrations.count
    if missing > 0 { registrations += repeatElement(nil, count: missing) }
    registrations[Int(descriptor)] = Registration(watcher: watcher, token: token)
    if !isCountingSeconds { countNextSecond() }
  }

  package func change(_ descriptor: Int32, to interest: Readiness) {
    guard registrations.indices.contains(Int(descriptor)),
      let token = registrations[Int(descriptor)]?.token
    else { return }
    poller.change(descriptor, to: interest, token: token)
  }

  package func unwatch(_ descriptor: Int32) {
    guard registrations.indices.contains(Int(descriptor)) else { return }
    poller.remove(descriptor)
    registrations[Int(descriptor)] = nil
  }

  /// Checked in debug builds only, so it suits the paths that every message takes.
  package func assertOnLoop() { assert(thread == pthread_self(), "This belongs to another loop.") }

  func preconditionOnLoop() {
    precondition(thread == pthread_self(), "This belongs to another loop.")
  }

  private func serve() {
    thread = pthread_self()
    var running: [() -> Void] = []
    while isRunning {
      if let time = gatheringTime.take(), deferred.isEmpty, mailbox.withLock({ $0.isEmpty }) {
        usleep(useconds_t(time.components.attoseconds / 1_000_000_000_000))
      }
      let timeout = deferred.isEmpty ? timers.nextDeadline().map { $0 - .now } : .zero
      poller.wait(for: timeout) { token, readiness in
        if let found = registrations[Int(token & 0xFFFF_FFFF)], found.token == token {
          found.watcher.handle(readiness)
        }
      }
      for work in mailbox.withLock({ exchange(&$0, with: []) }) { work() }
      // The two arrays take turns, so that neither is allocated again.
      swap(&deferred, &running)
      for work in running { work() }
      running.removeAll(keepingCapacity: true)
      let now = ContinuousClock.now
      while let action = timers.popAction(dueBy: now) { action() }
    }
    for registration in registrations { registration?.watcher.loopStopped() }
    (registrations, deferred, timers) = ([], [], TimerQueue())
  }

  private func countNextSecond() {
    isCountingSeconds = true
    schedule(at: .now + .seconds(1)) { [self] in
      var hasWatchers = false
      for index in registrations.indices {
        guard let watcher = registrations[index]?.watcher else { continue }
        watcher.secondPassed()
        hasWatchers = true
      }
      if hasWatchers { countNextSecond() } else { isCountingSeconds = false }
    }
  }
}
