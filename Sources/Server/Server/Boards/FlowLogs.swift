import LiftboardCore
import LiftboardFlow
import LiftboardStorage
import LiftboardSystem

/// Reads boards' logs for their charts. It keeps the last few, so that asking again reads only the
/// events since.
final class FlowLogs: Sendable {
  /// About 40 MB.
  private static let keptSteps = 1_000_000
  private static let keptBoards = 16

  private let store: Store
  /// The most recently used comes last.
  private let kept = Locked<[(board: String, log: FlowLog)]>([])

  init(store: Store) { self.store = store }

  func log(of board: String, within past: PastExtent) async throws -> FlowLog {
    var log = try await earlierLog(of: board, within: past)
    while log.seq < past.seq {
      let events = try await store.storedEvents(on: board, after: log.seq)
      guard events.first?.seq == log.seq + 1 else { throw RouteError.erasedPast }
      // A slice takes a few milliseconds, and changing the log in place saves copying it.
      for event in events { log.apply(event, at: Int(instant: event.at) ?? 0) }
    }
    kept.withLock { kept in
      kept.append((board, log))
      while kept.count > Self.keptBoards
        || kept.reduce(0, { $0 + $1.log.stepCount }) > Self.keptSteps
      {
        kept.removeFirst()
      }
    }
    return log
  }

  private func earlierLog(of board: String, within past: PastExtent) async throws -> FlowLog {
    let known = kept.withLock { kept in
      kept.firstIndex { $0.board == board }.map { kept.remove(at: $0).log }
    }
    if let known, known.firstSeq == past.firstSeq { return known }
    guard let (tree, time) = try await store.tree(of: board, at: past.firstSeq) else {
      throw RouteError.erasedPast
    }
    return await offload { FlowLog(tree, at: time) }
  }
}
