import LiftboardWebSocket

extension BoardHost {
  /// Under memory pressure, a client may keep no more than this waiting from one check to the next.
  private static let backlogUnderPressure = 256 << 10

  package var peersBehind: Int { welcomed.count { $0.backlog != nil } }

  /// While any client is behind, the send queues are counted against the budget once a second.
  func watchBacklogs() {
    backlogTimer.set(to: clock.uptime + .seconds(1)) { [self] in checkBacklogs() }
  }

  private func checkBacklogs() {
    var (shared, own, isAnyBehind) = (0, 0, false)
    let isUnderPressure = context.memory.isOverdrawn
    for peer in welcomed {
      guard let backlog = peer.backlog else { continue }
      let waiting = min(peer.socket.backlog, backlog.sharedBytes + backlog.ownBytes)
      if isUnderPressure, min(waiting, backlog.lastChecked) > Self.backlogUnderPressure {
        peer.disconnect(.tooFarBehind)
        continue
      }
      backlog.lastChecked = waiting
      // Broadcasts are not copied, so the longest queue holds all of them.
      shared = max(shared, waiting)
      own += min(waiting, backlog.ownBytes)
      isAnyBehind = true
    }
    backlogMemory.resize(to: shared + own)
    if isAnyBehind { watchBacklogs() }
  }
}
