import LiftboardRoom
import LiftboardSystem

/// Allows each key a burst of attempts, and then one for each interval.
final class AttemptLimiter<Key: Hashable & Sendable>: Sendable {
  private let burst: Int
  private let interval: Duration
  private let capacity = 100_000
  /// The uptime at which each key's attempts will all have expired.
  private let clearTimes = Locked<[Key: Duration]>([:])

  init(burst: Int, interval: Duration) {
    self.burst = burst
    self.interval = interval
  }

  func isBlocked(_ key: Key, at now: Moment) -> Bool {
    clearTimes.withLock { isOverLimit($0[key], at: now) }
  }

  /// Counts an attempt, or returns false if there have been too many.
  @discardableResult
  func attempt(_ key: Key, at now: Moment) -> Bool {
    clearTimes.withLock { times in
      guard !isOverLimit(times[key], at: now) else { return false }
      if times.count >= capacity { times = times.filter { isOverLimit($0.value, at: now) } }
      if times.count >= capacity { times = [:] }
      times[key] = max(times[key] ?? .zero, now.uptime) + interval
      return true
    }
  }

  func forget(_ key: Key) { clearTimes.withLock { $0[key] = nil } }

  private func isOverLimit(_ clearTime: Duration?, at now: Moment) -> Bool {
    clearTime.map { $0 - now.uptime > interval * (burst - 1) } ?? false
  }
}
