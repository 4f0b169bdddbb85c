import LiftboardSystem

/// What happened in one second of a run, or in all of it.
struct Figures: Sendable {
  enum Latency: CaseIterable {
    case hoverToSeen, dropToConfirmed
    /// How long after its due time the generator got round to an action.
    case lateness
  }

  enum Happening: String, CaseIterable {
    case hovers, ops, events, uploads, failedUploads, reconnects, messagesReceived, bytesReceived
  }

  fileprivate(set) var latencies: [Latency: Histogram] = [:]
  fileprivate(set) var counts: [Happening: Int] = [:]

  subscript(latency: Latency) -> Histogram { latencies[latency] ?? Histogram() }
  subscript(happening: Happening) -> Int { counts[happening] ?? 0 }
}

/// Gathers every user's figures.
final class Recorder: Sendable {
  struct Record: Sendable {
    var total = Figures()
    var seconds: [Figures] = []
    /// `done`, or a refusal's reason.
    var outcomes: [String: Int] = [:]
    fileprivate var start: ContinuousClock.Instant?
  }

  private let state = Locked(Record())

  var record: Record { state.withLock { $0 } }

  /// Whatever came before is setting up, and is not counted.
  func begin(at start: ContinuousClock.Instant) { state.withLock { $0 = Record(start: start) } }

  func record(_ latency: Figures.Latency, since due: ContinuousClock.Instant) {
    let duration = due.duration(to: .now)
    change { $0.latencies[latency, default: Histogram()].add(duration) }
  }

  func count(_ happening: Figures.Happening, times: Int = 1) {
    change { $0.counts[happening, default: 0] += times }
  }

  func count(outcome: String) {
    count(.ops)
    state.withLock { $0.outcomes[outcome, default: 0] += 1 }
  }

  private func change(_ body: (inout Figures) -> Void) {
    state.withLock { record in
      guard let start = record.start else { return }
      let second = max(Int(start.duration(to: .now).components.seconds), 0)
      while record.seconds.count <= second { record.seconds.append(Figures()) }
      body(&record.seconds[second])
      body(&record.total)
    }
  }
}
