import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardSystem

/// A server, its disk and a few people, under one seed that decides what happens next.
package struct World {
  /// How often the things worth testing really happened.
  package private(set) var tally: [String: Int] = [:]

  private var random: SeededRandom
  private let fault: Fault?
  private var now = Moment(uptime: .zero, unixSeconds: 0)
  private var disk = Disk()
  private var server: SimulatedServer
  private var people = ["ana", "ben", "cy", "di"].map(SimulatedPerson.init)

  private var ops: [OpKey: Op] = [:]
  /// The answers that people have had, of ops on the present line of history.
  private var answers: [OpKey: OpResult] = [:]
  private var backup: (disk: Disk, answers: [OpKey: OpResult])?
  private var unsyncedBatch: Batch?
  private var serial = 0

  package init(seed: Int, fault: Fault? = nil) {
    random = SeededRandom(seed: seed)
    self.fault = fault
    server = SimulatedServer(disk.open(as: "first"), at: now)
  }

  package mutating func run() throws {
    // Some worlds are calm, so that they get far, and some are not.
    let mishapOdds = [12, 40, 400][random.number(below: 3)]
    for _ in 0..<800 {
      now.uptime += .milliseconds(random.number(below: 200))
      if random.oneIn(mishapOdds) { try mishap() } else { try step(diskFailureOdds: mishapOdds) }
    }
    try settle()
    try checkAgreement()
  }

  // MARK: Ordinary life

  private mutating func step(diskFailureOdds: Int) throws {
    let index = random.number(below: people.count)
    switch random.number(below: 12) {
    case 0, 1:
      if let op = try people[index].act(using: &random) {
        ops[OpKey(op.id, of: people[index].peer)] = op
      }
      transmit(index)
    case 2...4:
      for _ in 0...random.number(below: 6) { try hear(index) }
    case 5...7:
      guard let wire = random.pick(server.wires) else { return }
      for _ in 0...random.number(below: 3) where !wire.isClosedByServer {
        try server.read(wire, at: now, fault: fault)
      }
    case 8, 9:
      server.hearDisk(at: now)
      server.askDisk()
      if !random.oneIn(4) { try serveDisk(failing: random.oneIn(diskFailureOdds)) }
    case 10:
      server.flush(at: now)
    default:
      server.room.expirePlaceholders(at: now)
      finishAnUpload()
    }
  }

  private mutating func transmit(_ index: Int) {
    let messages = people[index].session.takeOutgoing()
    people[index].wire?.toServer += messages.map { $0.encoded() }
  }

  private mutating func hear(_ index: Int) throws {
    guard let wire = people[index].wire else { return connect(index) }
    guard !wire.toClient.isEmpty else { return wire.isClosedByServer ? disconnect(index) : () }
    var updates: [Update] = []
    try people[index].session.receive(
      ServerMessage(decoding: wire.toClient.removeFirst()), into: &updates)
    transmit(index)
    for update in updates {
      switch update {
      case .event(let event):
        try require(
          disk.log.dropFirst(event.seq - 1).first?.event == event, "what is shown is on disk")
      case .answer(let id, let result):
        let (key, result) = (OpKey(id, of: people[index].peer), try result.get())
        try require(disk.verdicts[key]?.result == result, "what is answered is on disk")
        try require(people[index].session.replica.board.seq >= result.seq, "the event comes first")
        answers[key] = result
        tally[result.refusals.first?.reason.rawValue ?? "done", default: 0] += 1
      default:
        break
      }
    }
  }

  private mutating func connect(_ index: Int) {
    serial += 1
    let wire = Wire(number: serial)
    server.wires.append(wire)
    people[index].wire = wire
    people[index].session.socketOpened()
    transmit(index)
  }

  private mutating func disconnect(_ index: Int) {
    people[index].wire.take()?.isAbandoned = true
    _ = people[index].session.socketClosed(cause: "")
  }

  private mutating func serveDisk(failing fails: Bool) throws {
    if let batch = unsyncedBatch.take() { try disk.commit(batch, ops: ops) }
    guard !server.diskRequests.isEmpty else { return }
    if fails { tally["disk failure", default: 0] += 1 }
    switch server.diskRequests.removeFirst() {
    case .recall(let keys):
      server.diskReplies.append(
        .recalled(fails ? nil : disk.verdicts.filter { keys.contains($0.key) }))
    case .commit(let batch):
      server.diskReplies.append(.committed(!fails))
      guard !fails else { return }
      guard fault == .earlyAcknowledgement else { return try disk.commit(batch, ops: ops) }
      unsyncedBatch = batch
      server.hearDisk(at: now)
    }
  }

  private mutating func finishAnUpload() {
    let waiting = server.room.committed.conflicts.promisers.keys.sorted {
      $0.rawValue < $1.rawValue
    }
    guard random.oneIn(6), let item = random.pick(waiting) else { return }
    serial += 1
    let file = AttachedFile(
      id: "f\(serial)", name: "", mediaType: .unknown, size: 1, hasThumbnail: false)
    server.room.fulfil(
      Upload(placeholder: item, file: file, contentHash: ""), from: Caller(serial), at: now)
  }

  // MARK: Mishaps

  private mutating func mishap() throws {
    let index = random.number(below: people.count)
    switch random.number(below: 10) {
    case 0:
      restart()
    case 1:
      backup = (disk, answers)
    case 2:
      guard let backup else { return }
      (disk, answers) = backup
      tally["restore", default: 0] += 1
      restart()
    default:
      // The cut loses the end of what was on its way, in each direction.
      guard let wire = people[index].wire else { return }
      wire.toServer.removeLast(random.number(below: wire.toServer.count + 1))
      disconnect(index)
    }
  }

  /// It comes at any step, so both before a commit and between a commit and its reply.
  private mutating func restart() {
    if case .committed(true) = server.diskReplies.last {
      tally["crash after commit", default: 0] += 1
    }
    if case .commit = server.diskRequests.last { tally["crash before commit", default: 0] += 1 }
    for index in people.indices { disconnect(index) }
    serial += 1
    unsyncedBatch = nil
    if fault == .forgottenResults { disk.verdicts = [:] }
    server = SimulatedServer(
      disk.open(as: fault == .unchangingHistory ? "first" : "h\(serial)"), at: now)
  }

  // MARK: The end

  private var isQuiet: Bool {
    server.isQuiet && unsyncedBatch == nil
      && people.allSatisfy {
        $0.session.status == .live && $0.wire?.toClient == [] && $0.wire?.isClosedByServer == false
      }
  }

  private mutating func settle() throws {
    for _ in 0..<5000 {
      if isQuiet { return }
      for index in people.indices { try hear(index) }
      for wire in server.wires where !wire.isClosedByServer {
        try server.read(wire, at: now, fault: fault)
      }
      server.hearDisk(at: now)
      server.askDisk()
      try serveDisk(failing: false)
      server.flush(at: now)
    }
    throw Violation(description: "once nothing goes wrong, everything settles")
  }

  private func checkAgreement() throws(Violation) {
    try require(server.room.committed == disk.state, "the room equals the disk")
    for person in people {
      try require(person.backlog.isEmpty, "every op is answered")
      try require(
        person.session.replica.board == disk.state.board, "every replica equals the server")
      try require(person.session.replica.presence == server.room.presence, "all see the same drags")
    }
    for (key, result) in answers {
      let verdict = disk.verdicts[key]
      try require(verdict?.result == result, "an answer stays true")
      let events = disk.log.filter { $0.event.op == key.id && $0.event.by.peer == key.peer }
      try require(
        events == [verdict?.entry].compactMap(\.self), "an answered op happened exactly once")
    }
  }
}
