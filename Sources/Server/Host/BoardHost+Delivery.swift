import LiftboardRoom
import LiftboardWebSocket

/// A tick takes what has gathered in the room, and writes at once to those who wait for something of
/// their own. A fan-out then brings everyone else up to date. On a large board there are more ticks
/// than fan-outs.
extension BoardHost {
  /// Hidden clients do not let more than this wait for them.
  private static let hiddenEventBytes = 256 << 10
  /// How long a large board lets hovers gather before it reads them.
  private static let gatheringTime = Duration.milliseconds(4)

  /// Whether any client is yet to be sent something.
  package var hasUndelivered: Bool {
    fanOut != nil || isFanOutWanted || !events.isEmpty || !urgent.isEmpty || feed.nextReview != nil
  }

  private var isSmall: Bool { welcomed.count <= context.settings.audience.peersPerSlice }

  /// Sends everything to everyone, now.
  package func flush() {
    continueFanOut(toTheEnd: true)
    tick(isFinal: true)
  }

  func flushWhenDue() {
    guard fanOut == nil || !pacer.isPinned else { return }
    let hasNews = room.hasNews || joins.hasWork || !urgent.isEmpty
    let now = clock.uptime
    let tickDue = pacer.nextTick(audience: welcomed.count, hasNews: hasNews, now: now)
    var due = hasNews || room.hasDelivery ? tickDue : nil
    if fanOut == nil, let wanted = nextFanOut { due = min(due ?? wanted, wanted) }
    guard let due else { return }
    if due <= now { return tick() }
    // Hovers can only wait for the tick. Ops cannot, so this ends with the first of those.
    if !isSmall, room.isSettled { clock.gatherInput(for: min(due - now, Self.gatheringTime)) }
    flushTimer.set(to: due) { [self] in flushWhenDue() }
  }

  /// Has the next tick write to the client, ahead of any fan-out.
  func putFirst(_ peer: PeerConnection) {
    if !exchange(&peer.isUrgent, with: true) { urgent.append(peer) }
  }

  private var nextFanOut: Duration? {
    if isFanOutWanted { return pacer.fanOutDue }
    let (hidden, review) = (events.isEmpty ? nil : pacer.hiddenDue, feed.nextReview)
    return (hidden.map { min($0, review ?? $0) } ?? review).map { max($0, pacer.fanOutDue) }
  }

  private func tick(isFinal: Bool = false) {
    guard !closeUnlessLeased() else { return }
    flushTimer.cancel()
    let start = clock.uptime
    feed.prepareForTick()
    let delivery = room.takeDelivery()
    let newEvents = delivery.events.map { OutgoingMessage($0) }
    events.append(newEvents)
    joins.missedEvents?.append(contentsOf: newEvents)
    feed.tick(room.presence, after: delivery.presence, hasEvents: !newEvents.isEmpty, at: start)
    if !newEvents.isEmpty || !delivery.presence.isEmpty { isFanOutWanted = true }
    let (failed, replies) = queue(delivery.answers)
    if feed.index != nil {
      for id in delivery.presence.drags.keys { peers[id].map(putFirst) }
    }
    pacer.ticked(for: welcomed.count, at: start)
    let isWhole = isSmall || isFinal
    let begins =
      fanOut == nil && (isWhole || pacer.isPinned || nextFanOut.map { $0 <= start } == true)
    if begins { beginFanOut(at: start, toAll: isWhole) }
    for peer in exchange(&urgent, with: []) {
      peer.isUrgent = false
      peer.deliver(from: self)
    }
    for peer in failed { peer.disconnect(.notStored) }
    if begins { continueFanOut(toTheEnd: isWhole) }
    for reply in replies { reply() }
    welcomeArrivals()
    context.counters.flushes += 1
    if recipients.isEmpty || room.hasDelivery || hasUndelivered || joins.hasWork { roomChanged() }
  }

  /// Returns the clients whose ops were not stored, and the replies to requests.
  private func queue(_ answers: [Answer]) -> (failed: [PeerConnection], replies: [() -> Void]) {
    var (failed, replies) = ([PeerConnection](), [() -> Void]())
    for answer in answers {
      switch (recipients[answer.requester], answer.outcome) {
      case (.peer(let peer), .result(let result)):
        peer.queue(result)
        putFirst(peer)
      case (.peer(let peer), _):
        failed.append(peer)
        putFirst(peer)
      case (.request(let reply), let outcome):
        recipients[answer.requester] = nil
        replies.append { reply(outcome) }
      case (nil, _):
        break
      }
    }
    return (failed, replies)
  }

  private func beginFanOut(at now: Duration, toAll: Bool) {
    isFanOutWanted = false
    feed.setTargets(on: room.board)
    let includesHidden =
      toAll || (!events.isEmpty && now >= pacer.hiddenDue)
      || events.byteCount > Self.hiddenEventBytes
    fanOut = FanOut(
      remaining: welcomed[...], start: now, eventsEnd: events.end, includesHidden: includesHidden)
  }

  private func continueFanOut(toTheEnd: Bool = false) {
    guard !isClosed, var pass = fanOut.take() else { return }
    let start = clock.uptime
    let slices = pass.slicesDue(at: start)
    let end = start + FanOut.sliceTime * slices
    var (left, visited) = (context.settings.audience.peersPerSlice * slices, 0)
    for peer in pass.remaining {
      pass.prefetch(after: pass.remaining.startIndex + visited)
      visited += 1
      guard pass.includes(peer) else { continue }
      peer.deliver(from: self)
      left -= 1
      guard !toTheEnd else { continue }
      if left == 0 || (left.isMultiple(of: 16) && clock.uptime >= end) { break }
    }
    pass.remaining.removeFirst(visited)
    let now = clock.uptime
    (pass.cost, pass.lastSliceEnd) = (pass.cost + now - start, now)
    fanOut = pass
    guard pass.remaining.isEmpty else { return clock.later { [self] in continueFanOut() } }
    guard !toTheEnd else { return finishFanOut(elsewhere: .zero) }
    audience.finishWriting { [self] time in
      // A final flush may have finished it meanwhile.
      guard fanOut?.start == pass.start else { return }
      finishFanOut(elsewhere: time)
      roomChanged()
    }
  }

  private func finishFanOut(elsewhere time: Duration) {
    guard var pass = fanOut.take() else { return }
    pass.cost = max(pass.cost, time)
    if pass.includesHidden { events.discard(before: pass.eventsEnd) }
    pacer.finished(pass)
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
}
