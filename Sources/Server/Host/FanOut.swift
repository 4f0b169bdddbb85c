import LiftboardSystem

/// One pass over a board's clients. It is written in slices, so that the loop goes on reading and
/// other boards get their turns.
struct FanOut {
  /// A slice ends after this long.
  static let sliceTime = Duration.milliseconds(1)
  private static let mostSlicesAtOnce = 8

  var remaining: ArraySlice<PeerConnection>
  let start: Duration
  /// Where the events ended when it began.
  let eventsEnd: Int
  /// Whether it also brings the events to clients that are not visible.
  let includesHidden: Bool
  /// The time that its slices have taken so far.
  var cost = Duration.zero
  var lastSliceEnd: Duration?

  /// It gets half as long as the loop's other work has just taken, or else a storm of connections
  /// would stretch it over many long turns.
  func slicesDue(at now: Duration) -> Int {
    let share = (now - (lastSliceEnd ?? now)) / 2
    return min(max(Int(share / Self.sliceTime), 1), Self.mostSlicesAtOnce)
  }

  func includes(_ peer: PeerConnection) -> Bool { includesHidden || peer.isVisible }

  /// A client's objects have left the processor's caches since the last pass. This fetches those of
  /// the clients ahead, in two steps, while the kernel writes to the present one.
  func prefetch(after index: Int) {
    guard index + 4 < remaining.endIndex else { return }
    remaining.prefetch(at: index + 4)
    if case let peer = remaining[index + 2], includes(peer) { peer.prefetchParts() }
  }
}
