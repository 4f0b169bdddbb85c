import LiftboardSockets

/// Calls back once a transfer has made no progress for a while, however long it takes in all.
///
/// It counts its own ticks and not the clock, so time in which the process was stopped or its loop
/// was busy is not taken for the server's silence.
final class SilenceTimer {
  private static let longestTick = Duration.milliseconds(250)

  private let loop: EventLoop
  private let timeout: Duration
  private let progress: () -> Int?
  private let expired: () -> Void
  private var timer: Timer?
  private var lastProgress: Int?
  private var silence = Duration.zero

  /// - Parameters:
  ///   - loop: where the closures are called.
  ///   - timeout: how long `progress` may stay the same.
  ///   - progress: a number that changes while bytes move, or nil while nothing is connected.
  ///   - expired: called at most once.
  init(
    on loop: EventLoop, timeout: Duration, progress: @escaping () -> Int?,
    expired: @escaping () -> Void
  ) {
    self.loop = loop
    self.timeout = timeout
    self.progress = progress
    self.expired = expired
    schedule()
  }

  func cancel() { timer.take()?.cancel() }

  private var tick: Duration { min(timeout / 4, Self.longestTick) }

  private func schedule() { timer = loop.schedule(at: .now + tick, check) }

  private func check() {
    let current = progress()
    let hasMoved = current != nil && lastProgress != nil && current != lastProgress
    lastProgress = current
    silence = hasMoved ? .zero : silence + tick
    guard timer != nil else { return }
    if silence > timeout { expired() } else { schedule() }
  }
}
