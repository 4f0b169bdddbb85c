import LiftboardClient
import LiftboardCore
import LiftboardSystem

/// Records what one client receives, for the measurements and for the final check.
final class Observer: ClientTap {
  /// What the client has seen.
  struct Observations: Sendable {
    /// Each answer, with the items that the op was to make.
    var answers: [(result: OpResult, making: [ItemID])] = []
    var errors: [String] = []
    /// A witness's first snapshot, and the events since.
    var start: Board?
    var events: [Event] = []
    /// For a client with no replica: the last event that came, and whether any was skipped.
    var (lastSeq, hasGap) = (0, false)
  }

  private struct State {
    var observations = Observations()
    var expected: [String: (making: [ItemID], due: ContinuousClock.Instant?)] = [:]
    var isLive = false
    var received = (messages: 0, bytes: 0)
  }

  private static let presencePrefix = Array(#"{"type":"presence""#.utf8)
  private static let eventsPrefix = Array(#"{"type":"events""#.utf8)
  private static let eventPrefix = Array(#"{"seq":"#.utf8)

  let isWitness: Bool
  let keepsReplica: Bool
  private let hoverTimer: HoverTimer
  private let recorder: Recorder
  private let state = Locked(State())

  init(hoverTimer: HoverTimer, recorder: Recorder, isWitness: Bool, keepsReplica: Bool) {
    self.keepsReplica = keepsReplica
    self.hoverTimer = hoverTimer
    self.recorder = recorder
    self.isWitness = isWitness
  }

  var observations: Observations { state.withLock { $0.observations } }
  var isLive: Bool { state.withLock { $0.isLive } }

  /// Call it on the client's loop, so that the answer cannot come first. Only a drop has a `due`.
  func expect(_ receipt: Receipt, making: Bool = false, due: ContinuousClock.Instant?) {
    guard let op = receipt.op else { return }
    state.withLock { $0.expected[op] = (making ? receipt.items : [], due) }
  }

  /// Moves this client's traffic to the recorder, whose lock is too busy to take for each message.
  func reportTraffic() {
    let received = state.withLock { exchange(&$0.received, with: (0, 0)) }
    recorder.count(.messagesReceived, times: received.messages)
    recorder.count(.bytesReceived, times: received.bytes)
  }

  /// Parsing a broadcast once for every user would cost far more than the server spends on it.
  func shouldParse(_ message: [UInt8]) -> Bool {
    state.withLock { $0.received = ($0.received.messages + 1, $0.received.bytes + message.count) }
    if !keepsReplica, message.starts(with: Self.eventsPrefix) {
      follow(eventsIn: message)
      return false
    }
    return isWitness || !message.starts(with: Self.presencePrefix)
  }

  /// Events that come again after a reconnect are no gap.
  private func follow(eventsIn message: [UInt8]) {
    var seqs: [Int] = []
    for start in message.indices
    where message[start] == Self.eventPrefix[0] && message[start...].starts(with: Self.eventPrefix)
    {
      let digits = message[(start + Self.eventPrefix.count)...].prefix {
        (0x30...0x39).contains($0)
      }
      if let seq = Int(String(decoding: digits, as: UTF8.self)) { seqs.append(seq) }
    }
    state.withLock { state in
      for seq in seqs {
        if seq > state.observations.lastSeq + 1 { state.observations.hasGap = true }
        state.observations.lastSeq = max(state.observations.lastSeq, seq)
      }
    }
  }

  func observe(_ update: Update) {
    switch update {
    case .presence(let presence) where isWitness:
      hoverTimer.witnessed(presence)
    case .snapshot(let board) where isWitness:
      state.withLock { $0.observations.start = $0.observations.start ?? board }
    case .snapshot(let board):
      state.withLock { $0.observations.lastSeq = board.seq }
    case .event(let event) where isWitness:
      recorder.count(.events)
      state.withLock { $0.observations.events.append(event) }
    case .answer(let op, .success(let result)):
      let expected = state.withLock { state in
        let expected = state.expected.removeValue(forKey: op)
        state.observations.answers.append((result, expected?.making ?? []))
        return expected
      }
      if let due = expected?.due { recorder.record(.dropToConfirmed, since: due) }
      recorder.count(outcome: result.refusals.first?.reason.rawValue ?? "done")
    case .answer(_, .failure(let error)):
      state.withLock { $0.observations.errors.append(error.description) }
    case .status(let status):
      state.withLock { $0.isLive = status == .live }
      if status == .live { recorder.count(.reconnects) }
    default:
      break
    }
  }
}
