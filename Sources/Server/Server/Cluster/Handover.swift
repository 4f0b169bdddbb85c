import LiftboardLeases
import LiftboardSystem

/// Counts the requests that are being answered under a lease, so that a server which is leaving can
/// finish them first. No request can slip in between its beginning and its count.
final class Handover: Sendable {
  /// The handover waits for as long as one of these is held.
  final class Claim: Sendable {
    let lease: Lease
    private let handover: Handover

    fileprivate init(_ lease: Lease, from handover: Handover) {
      (self.lease, self.handover) = (lease, handover)
    }

    deinit { handover.state.withLock { $0.claims -= 1 } }
  }

  private let state = Locked((hasBegun: false, claims: 0))

  var hasBegun: Bool { state.withLock(\.hasBegun) }
  var isReady: Bool { state.withLock { $0.claims == 0 } }

  /// From now on requests wait for the handover, and are then passed on.
  func begin() { state.withLock { $0.hasBegun = true } }

  /// Nil once the handover has begun.
  func claim(_ lease: Lease) -> Claim? {
    state.withLock { state in
      guard !state.hasBegun else { return nil }
      state.claims += 1
      return Claim(lease, from: self)
    }
  }
}
