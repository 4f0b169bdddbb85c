import LiftboardSystem

/// What happened in one second of a run, or in all of it.
struct Measurements: Sendable {
  enum Latency: CaseIterable {
    case hoverToSeen, dropToConfirmed
    /// How long after its due time the generator got round to an action.
    case lateness
  }

  enum Counter: String, CaseIterable {
    case hovers, ops, events, uploads, failedUploads, reconnects, messagesReceived, bytesReceived
  }

  fileprivate(set) var latencies: [Latency: Histogram] = [:]
  fileprivate(set) var counts: [Counter: Int] = [:]

  subscript(latency: Latency) -> Histogram { latencies[latency] ?? Histogram() }
  subscript(counter: Counter) -> Int { counts[counter] ?? 0 }
}

/// Gathers every user's figures.
final class Recorder: Sendable {
  struct Record: Sendable {
    var total = Measurements()
    var seconds: [Measurements] = []
    /// `done`, or a refusal's reason.
    var outcomes: [String: Int] = [:]
    fileprivate var start: ContinuousClock.Instant?
  }

  private let state = Locked(Record())

  var record: Record { state.withLock { $0 } }

  /// Whatever came before is setting up, and is not counted.
  func begin(at start: ContinuousClock.Instant) { state.withLock { $0 = Record(start: start) } }

  func record(_ latency: Measurements.Latency, since due: ContinuousClock.Instant) {
    let duration = due.duration(to: .now)
    change { $0.latencies[latency, default: Histogram()].add(duration) }
  }

  func count(_ counter: Measurements.Counter, times: Int = 1) {
    change { $0.counts[counter, default: 0] += times }
  }

  func count(outcome: String) {
    count(.ops)
    state.withLock { $0.outcomes[outcome, default: 0] += 1 }
  }

  private func change(_ body: (inout Measurements) -> Void) {
    state.withLock { record in
      guard let start = record.start else { return }
      let second = max(Int(start.duration(to: .now).components.seconds), 0)
      while record.seconds.count <= second { record.seconds.append(Measurements()) }
      body(&record.seconds[second])
      body(&record.total)
    }
  }
}
