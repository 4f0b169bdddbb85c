import LiftboardRoom

extension Host {
  func flushWhenDue() {
    let hasNews = room.hasNews || lobby.hasArrivalsToSee
    guard hasNews || room.hasDelivery else { return }
    let now = ContinuousClock.now
    let due = pacer.nextFlush(audience: audience.count, hasNews: hasNews, now: now)
    if due <= now { return flush() }
    flushAlarm.set(to: due, on: shard.loop) { [self] in flush() }
  }

  /// One tick: everything that has gathered goes out, in one write to each client.
  func flush() {
    flushAlarm.cancel()
    let start = ContinuousClock.now
    let delivery = room.takeDelivery()
    let broadcast = Broadcast(delivery)

    var unlucky: [Member] = []
    var replies: [() -> Void] = []
    for answer in delivery.answers {
      switch (recipients[answer.caller], answer.outcome) {
      case (.member(let member), .result(let result)):
        member.owe(result)
      case (.member(let member), _):
        unlucky.append(member)
      case (.request(let reply), let outcome):
        recipients[answer.caller] = nil
        replies.append { reply(outcome) }
      case (nil, _):
        break
      }
    }

    for member in audience { member.deliver(broadcast) }
    for member in unlucky { member.dismiss(.notStored) }
    for reply in replies { reply() }
    lobby.missedEvents?.append(contentsOf: broadcast.events)
    welcomeArrivals()

    shard.tally.flushes += 1
    pacer.flushed(to: audience.count, during: start..<ContinuousClock.now)
    if recipients.isEmpty { roomChanged() }
  }
}
