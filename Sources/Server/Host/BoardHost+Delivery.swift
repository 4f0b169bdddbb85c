import LiftboardRoom
import LiftboardWebSocket

extension BoardHost {
  /// Under memory pressure, a client may keep no more than this waiting from one check to the next.
  private static let backlogUnderPressure = 256 << 10

  package var peersBehind: Int { welcomed.count { $0.backlog != nil } }

  func flushWhenDue() {
    let hasNews = room.hasNews || joins.hasWork
    guard hasNews || room.hasDelivery else { return }
    let now = clock.uptime
    let due = pacer.nextFlush(audience: welcomed.count, hasNews: hasNews, now: now)
    if due <= now { return flush() }
    flushTimer.set(to: due) { [self] in flush() }
  }

  /// One tick: everything that has gathered goes out, in one write to each client.
  package func flush() {
    flushTimer.cancel()
    let start = clock.uptime
    let delivery = room.takeDelivery()
    let broadcast = Broadcast(delivery)
    var failed: [PeerConnection] = []
    var replies: [() -> Void] = []
    for answer in delivery.answers {
      switch (recipients[answer.requester], answer.outcome) {
      case (.peer(let peer), .result(let result)):
        peer.queue(result)
      case (.peer(let peer), _):
        failed.append(peer)
      case (.request(let reply), let outcome):
        recipients[answer.requester] = nil
        replies.append { reply(outcome) }
      case (nil, _):
        break
      }
    }
    for peer in welcomed { peer.deliver(broadcast) }
    for peer in failed { peer.disconnect(.notStored) }
    for reply in replies { reply() }
    joins.missedEvents?.append(contentsOf: broadcast.events)
    welcomeArrivals()
    context.counters.flushes += 1
    pacer.flushed(to: welcomed.count, during: start..<clock.uptime)
    if recipients.isEmpty || room.hasDelivery { roomChanged() }
  }

  package func renewFileTokens() {
    var messages: [Grant: OutgoingMessage] = [:]
    for peer in welcomed {
      let message =
        messages[peer.grant] ?? OutgoingMessage(.fileToken(audience.fileToken(for: peer.grant)))
      messages[peer.grant] = message
      peer.send([message])
    }
  }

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
