import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// The people's steps.
extension World {
  mutating func act(_ index: Int) throws {
    if let op = try people[index].act(using: &random) {
      ops[OpKey(op.id, of: people[index].peer)] = op
    }
    if random.oneIn(3) { people[index].lookAround(at: people.map(\.peer), using: &random) }
    transmit(index)
  }

  mutating func hear(_ index: Int) throws {
    guard people[index].deafUntil <= now else { return }
    guard let socket = people[index].socket else { return connect(index) }
    if socket.backlog > 0 { count("slow reader") }
    guard let message = socket.read() else {
      guard let reason = socket.closeReason else { return }
      if reason == .tooFarBehind { count("too far behind") }
      return disconnect(index)
    }
    var updates: [Update] = []
    do {
      try people[index].session.receive(ServerMessage(decoding: message), into: &updates)
    } catch {
      throw Violation(description: "events come in order, with no gaps")
    }
    transmit(index)
    for update in updates { try check(update, seenBy: people[index]) }
  }

  mutating func disconnect(_ index: Int) {
    people[index].socket.take()?.isAbandoned = true
    _ = people[index].session.socketClosed(cause: "")
  }

  private mutating func connect(_ index: Int) {
    let socket = SimulatedSocket(window: random.oneIn(3) ? 300 : 1 << 20)
    servers[servers.count == 1 ? 0 : random.number(below: servers.count)].sockets.append(socket)
    people[index].socket = socket
    people[index].session.socketOpened()
    transmit(index)
  }

  private mutating func transmit(_ index: Int) {
    let messages = people[index].session.takeOutgoing()
    people[index].socket?.toServer += messages.map { $0.encoded() }
  }

  private mutating func check(_ update: Update, seenBy person: SimulatedPerson) throws {
    switch update {
    case .event(let event):
      try require(disk.has(event), "what is shown is on disk")
    case .answer(let id, let result):
      let (key, result) = (OpKey(id, of: person.peer), try result.get())
      count(result.refusals.first?.reason.rawValue ?? "done")
      guard person.role.canEdit else {
        return try require(
          result.status == .refused && disk.results[key] == nil, "a viewer changes nothing")
      }
      var stored = disk.results[key]?.result
      stored?.warnings = result.warnings
      try require(stored == result, "what is answered is on disk")
      try require(person.session.replica.board.seq >= result.seq, "the event comes first")
      answers[key] = disk.results[key]?.result
    default:
      break
    }
  }
}
