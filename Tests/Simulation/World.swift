import LiftboardCore
import LiftboardHost
import LiftboardProtocol
import LiftboardSystem

/// A server, its disk and a few people, under one seed that decides what happens next.
package struct World {
  /// How often the things worth testing really happened.
  package internal(set) var tally: [String: Int] = [:]

  var random: SeededRandom
  var disk = SimulatedDisk()
  var server: SimulatedServer
  var people =
    ["ana", "ben", "cy", "di"].map { SimulatedPerson($0, as: .editor) }
    + [SimulatedPerson("vi", as: .viewer)]
  var ops: [OpKey: Op] = [:]
  /// The answers that people have had, of ops on the present line of history.
  var answers: [OpKey: OpResult] = [:]
  /// Promises that were seen to break inside a call from the host.
  let violations = Locked<[Violation]>([])
  var serial = 0
  private var settings = HostContext.Settings()
  private var backup: (disk: SimulatedDisk, answers: [OpKey: OpResult])?
  private var diskStalledUntil = Duration.zero

  package init(seed: Int) {
    random = SeededRandom(seed: seed)
    // The limits are small, so that a short run meets them.
    settings.tick = random.oneIn(3) ? .milliseconds(500) : nil
    settings.room.placeholderTimeout = .seconds(random.oneIn(2) ? 2 : 30)
    settings.idleTime = .seconds(1)
    settings.checkpointEvents = 5
    settings.backlogLimit = random.oneIn(2) ? 2000 : 1 << 20
    settings.room.workPerTurn = random.oneIn(2) ? 4 : 1024
    settings.audience.hands = 1 + random.number(below: 3)
    settings.audience.peers = random.oneIn(2) ? 4 : 100
    settings.audience.groups = random.oneIn(4) ? 1 : 32
    settings.audience.peersPerSlice = random.oneIn(2) ? 2 : 128
    server = SimulatedServer(settings, at: .zero)
  }

  package mutating func run() throws {
    defer { server.crash() }
    // Some worlds are calm, so that they get far, and some are not.
    let mishapOdds = [12, 40, 400][random.number(below: 3)]
    for _ in 0..<1000 {
      server.clock.uptime += .milliseconds(random.number(below: 200))
      if random.oneIn(mishapOdds) { mishap() } else { try step(failureOdds: mishapOdds) }
    }
    try settle()
    try checkAgreement()
  }

  mutating func count(_ happening: String, times: Int = 1) {
    if times > 0 { tally[happening, default: 0] += times }
  }

  private mutating func step(failureOdds: Int) throws {
    let index = random.number(below: people.count)
    switch random.number(below: 13) {
    case 0, 1:
      for _ in 0...(random.oneIn(10) ? 5 : 0) { try act(index) }
    case 2...4:
      for _ in 0...random.number(below: 6) { try hear(index) }
    case 5...7:
      guard let socket = random.pick(server.sockets) else { return }
      for _ in 0...random.number(below: 3) { try read(socket) }
    case 8...10:
      hearDisk()
      server.clock.runDueWork()
      guard server.clock.uptime >= diskStalledUntil else { break }
      if !random.oneIn(4) { try serveDisk(failing: random.oneIn(failureOdds)) }
    case 11:
      server.clock.runDueWork()
      serveSnapshot(failing: random.oneIn(failureOdds))
    default:
      try serveMaintenance()
      serveRequests()
    }
    if let violation = violations.withLock({ $0.first }) { throw violation }
  }

  // MARK: Mishaps

  private mutating func mishap() {
    let index = random.number(below: people.count)
    let pause = server.clock.uptime + .seconds(8)
    switch random.number(below: 14) {
    case 0:
      restart()
    case 1:
      backup = (disk, answers)
    case 2:
      guard let backup else { return }
      (disk, answers) = backup
      count("restore")
      restart()
    case 3:
      // Everyone goes home, for long enough that the board is unloaded.
      for index in people.indices {
        disconnect(index)
        people[index].deafUntil = pause
      }
      // Their last commit may still be under way when they come back.
      if random.oneIn(2) { diskStalledUntil = pause + .seconds(4) }
    case 4...6:
      people[index].deafUntil = pause
    default:
      // The cut loses the end of what was on its way, in each direction.
      guard let socket = people[index].socket else { return }
      socket.toServer.removeLast(random.number(below: socket.toServer.count + 1))
      disconnect(index)
    }
  }

  /// It comes at any step, so both before a commit and between a commit and its reply.
  private mutating func restart() {
    if server.diskReplies.contains(where: \.isCommit) { count("crash after commit") }
    for case .commit in server.diskRequests { count("crash before commit") }
    count("unload", times: server.unloadCount)
    for index in people.indices { disconnect(index) }
    server.crash()
    server = SimulatedServer(settings, at: server.clock.uptime)
  }

  // MARK: The end

  private var isQuiet: Bool {
    server.isQuiet && !disk.hasPendingErasure
      && people.allSatisfy { person in
        person.session.status == .live && person.socket?.toClient == []
          && person.socket?.closeReason == nil
      }
  }

  private mutating func settle() throws {
    for index in people.indices { people[index].deafUntil = .zero }
    for _ in 0..<5000 {
      if isQuiet { return count("unload", times: server.unloadCount) }
      server.clock.uptime += .milliseconds(50)
      for index in people.indices { for _ in 0..<4 { try hear(index) } }
      for socket in server.sockets { try read(socket) }
      hearDisk()
      server.clock.runDueWork()
      try serveDisk(failing: false)
      serveSnapshot(failing: false)
      try serveMaintenance()
    }
    throw Violation(description: "once nothing goes wrong, everything settles")
  }

  private func checkAgreement() throws {
    if let violation = violations.withLock({ $0.first }) { throw violation }
    let room = server.host?.room
    try require(room?.committed == disk.state, "the room equals the disk")
    try require(room?.presence.peers.count == people.count, "those who are there are shown")
    for person in people {
      let replica = person.session.replica
      try require(person.backlog.isEmpty, "every op is answered")
      try require(replica.board == disk.state.board, "every replica equals the server")
      try PresenceAudit(
        of: person, whole: room?.presence ?? Presence(), on: disk.state.board,
        limits: settings.audience
      ).run()
    }
    for (key, result) in answers {
      let stored = disk.results[key]
      try require(stored?.result == result, "an answer stays true")
      let events = disk.history.map(\.event).filter { $0.op == key.id && $0.by.peer == key.peer }
      try require(
        events.map(\.seq) == (stored?.reversal == nil ? [] : [result.seq]),
        "an answered op happened exactly once")
    }
    try disk.checkErasure()
  }
}
