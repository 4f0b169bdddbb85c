import LiftboardCore
import LiftboardProtocol
import LiftboardSystem

/// Times each hover on one board until the board's witness sees it. One that the server merged
/// away counts as seen when what replaced it is.
final class HoverTimer: Sendable {
  private struct Unseen {
    var hovers: [(pointer: Pointer, due: ContinuousClock.Instant)] = []
    /// How many of the hovers are of a drag that is over.
    var endedCount = 0
  }

  private let recorder: Recorder
  private let unseen = Locked<[PeerID: Unseen]>([:])

  init(reportingTo recorder: Recorder) { self.recorder = recorder }

  func hovered(_ pointer: Pointer, by peer: PeerID, due: ContinuousClock.Instant) {
    unseen.withLock { $0[peer, default: Unseen()].hovers.append((pointer, due)) }
  }

  func letGo(by peer: PeerID) {
    unseen.withLock { unseen in
      let count = unseen[peer]?.hovers.count ?? 0
      unseen[peer]?.endedCount = count
    }
  }

  func witnessed(_ presence: Presence) {
    unseen.withLock { unseen in
      for (peer, waiting) in unseen {
        // A peer that lost its connection will never send its waiting hovers.
        guard presence.peers[peer] != nil else {
          unseen[peer] = nil
          continue
        }
        let shown = presence.pointers[peer]
        let count =
          shown == nil
          ? waiting.endedCount
          : waiting.hovers.lastIndex { $0.pointer == shown }.map { $0 + 1 } ?? 0
        guard count > 0 else { continue }
        for hover in waiting.hovers.prefix(count) {
          recorder.record(.hoverToSeen, since: hover.due)
        }
        let rest = Array(waiting.hovers.dropFirst(count))
        unseen[peer] =
          rest.isEmpty ? nil : Unseen(hovers: rest, endedCount: max(waiting.endedCount - count, 0))
      }
    }
  }
}
