import LiftboardCore
import LiftboardHost
import LiftboardProtocol
import LiftboardRecords
import LiftboardSystem

/// One server or several, their disk and a few people, under one seed that decides what happens next.
package struct World {
  /// Its sender has given up on it, or has died, and the database may still run it.
  enum LateRequest {
    case lease(() -> () -> Void)
    case commit(Batch, epoch: Int)
  }

  /// How often the things worth testing really happened.
  package internal(set) var tally: [String: Int] = [:]

  var random: SeededRandom
  var disk = SimulatedDisk()
  var now = Duration.zero
  var servers: [SimulatedServer] = []
  /// The server whose step it is.
  var current = 0
  /// Nil when there is one server.
  let tables: SimulatedLeaseTables?
  var lateRequests: [LateRequest] = []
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

  package init(seed: Int, hasSeveralServers: Bool = false) {
    random = SeededRandom(seed: seed)
    tables = hasSeveralServers ? SimulatedLeaseTables() : nil
    if hasSeveralServers { people.removeLast(3) }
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
    for index in 0..<(hasSeveralServers ? 3 : 1) {
      servers.append(SimulatedServer(settings, at: .zero))
      makeMember(of: servers[index], at: "a\(index)")
    }
  }

  var server: SimulatedServer { servers[current] }

  package mutating func run() throws {
    defer { for server in servers { server.crash() } }
    // Some worlds are calm, so that they get far, and some are not.
    let mishapOdds = [12, 40, 400][random.number(below: tables == nil ? 3 : 2)]
    // Leases need many more seeds than long runs.
    for _ in 0..<(tables == nil ? 1000 : 120) {
      advance(by: .milliseconds(random.number(below: 200)))
      try serveLeases(failureOdds: mishapOdds)
      chooseServer()
      if random.oneIn(mishapOdds) { mishap() } else { try step(failureOdds: mishapOdds) }
      try checkLeases()
    }
    try settle()
    try checkAgreement()
    if tables == nil { try endWithSlowReader() }
  }

  private mutating func advance(by time: Duration) {
    now += time
    tables?.now = now
    for server in servers {
      server.clock.uptime += time * (server.membership?.rate ?? 100) / 100
      server.membership?.uptime.withLock { $0 = server.clock.uptime }
    }
  }

  /// Mostly one that has something to do.
  private mutating func chooseServer() {
    guard servers.count > 1 else { return }
    let busy = servers.indices.filter { servers[$0].host != nil || !servers[$0].sockets.isEmpty }
    current = (random.oneIn(8) ? nil : random.pick(busy)) ?? random.number(below: servers.count)
  }

  mutating func count(_ happening: String, times: Int = 1) {
    if times > 0 { tally[happening, default: 0] += times }
  }

  private mutating func step(failureOdds: Int) throws {
    let index = random.number(below: people.count)
    let isFrozen = server.membership?.frozenUntil ?? .zero > now
    switch random.number(below: 13) {
    case 0, 1:
      for _ in 0...(tables == nil && random.oneIn(10) ? 5 : 0) { try act(index) }
    case 2...4:
      for _ in 0...random.number(below: 6) { try hear(index) }
    case _ where isFrozen:
      if random.oneIn(4) { try serveDisk(failing: false) }
    case 5...7:
      guard let socket = random.pick(server.sockets) else { return }
      for _ in 0...random.number(below: 3) { try read(socket) }
    case 8...10:
      hearDisk()
      server.clock.runDueWork()
      guard now >= diskStalledUntil else { break }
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
    let pause = now + .seconds(8)
    guard tables == nil || random.oneIn(3) else { return clusterMishap() }
    switch random.number(below: 14) {
    case 0:
      restart(current)
    case 1:
      backup = (disk, answers)
    case 2:
      guard let backup else { return }
      (disk, answers) = backup
      count("restore")
      for index in people.indices { disconnect(index) }
      for index in servers.indices { restart(index) }
      lateRequests = []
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
  mutating func restart(_ index: Int) {
    let old = servers[index]
    if old.diskReplies.contains(where: \.isCommit) { count("crash after commit") }
    for case .commit(let batch, let lease, _) in old.diskRequests {
      count("crash before commit")
      if tables != nil { lateRequests.append(.commit(batch, epoch: lease.epoch)) }
    }
    lateRequests += old.membership?.store.requests.map { .lease($0.run) } ?? []
    countHistory(of: old)
    for person in people.indices where old.sockets.contains(where: { $0 === people[person].socket })
    {
      disconnect(person)
    }
    old.crash()
    servers[index] = SimulatedServer(settings, at: old.clock.uptime + .milliseconds(1))
    guard let address = old.membership?.address else { return }
    // At another address, it has to wait for its old row to expire.
    makeMember(of: servers[index], at: random.oneIn(2) ? address : address + "'")
  }

  private mutating func countHistory(of server: SimulatedServer) {
    count("unload", times: server.unloadCount)
    count("lapse", times: server.membership?.keeper.status.counts.lapses ?? 0)
  }

  // MARK: The end

  private var isQuiet: Bool {
    servers.allSatisfy(\.isQuiet) && servers.contains { $0.host != nil } && lateRequests.isEmpty
      && !disk.hasPendingErasure
      && people.allSatisfy { person in
        person.session.status == .live && person.socket?.toClient == []
          && person.socket?.closeReason == nil
      }
  }

  /// Nothing happens once it reads again, so only its own catching up can make it agree.
  private mutating func endWithSlowReader() throws {
    let slow = random.number(below: people.count)
    for _ in 0..<12 { try act(random.number(below: people.count)) }
    try settle(stalling: slow)
    try checkAgreement()
  }

  private mutating func settle(stalling slow: Int? = nil) throws {
    for index in people.indices {
      people[index].deafUntil = index == slow ? now + .seconds(4) : .zero
    }
    for membership in servers.compactMap(\.membership) {
      (membership.frozenUntil, membership.cutOffUntil) = (.zero, .zero)
    }
    for _ in 0..<5000 {
      if isQuiet {
        for server in servers { countHistory(of: server) }
        count("eviction", times: tables?.evictionCount ?? 0)
        return count("release", times: tables?.releaseCount ?? 0)
      }
      advance(by: .milliseconds(50))
      try serveLeases(failureOdds: nil)
      for index in people.indices { for _ in 0..<4 { try hear(index) } }
      for index in servers.indices {
        current = index
        for socket in server.sockets { try read(socket) }
        hearDisk()
        server.clock.runDueWork()
        try serveDisk(failing: false)
        serveSnapshot(failing: false)
        try serveMaintenance()
        try checkLeases()
      }
    }
    throw Violation(description: "once nothing goes wrong, everything settles")
  }

  private func checkAgreement() throws {
    if let violation = violations.withLock({ $0.first }) { throw violation }
    let host = servers.lazy.compactMap(\.host).first
    let presence = host?.room.presence
    try require(host?.room.committed == disk.state, "the room equals the disk")
    try require(presence?.peers.count == people.count, "those who are there are shown")
    for person in people {
      let replica = person.session.replica
      try require(person.backlog.isEmpty, "every op is answered")
      try require(replica.board == disk.state.board, "every replica equals the server")
      try PresenceAudit(
        of: person, whole: presence ?? Presence(), on: disk.state.board,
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
