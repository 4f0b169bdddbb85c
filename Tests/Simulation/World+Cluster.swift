import LiftboardHost
import LiftboardLeases

/// What happens only when several servers share the disk: leases, and the ways to lose one.
extension World {
  static let leaseName = "board"

  mutating func makeMember(of server: SimulatedServer, at address: String) {
    guard let tables else { return }
    serial += 1
    server.membership = SimulatedMembership(
      named: "s\(serial)", at: address, uptime: server.clock.uptime,
      rate: 90 + random.number(below: 21), tables: tables
    ) { [unowned server] event in
      // A woken server may read its sockets before it hears of this.
      if case .lapsed = event { server.clock.later { server.host?.closeUnlessLeased() } }
    }
  }

  /// The socket's `hello` can be read once this server has the lease. Until then it waits, is passed
  /// to the owner, or is closed.
  mutating func admits(_ socket: SimulatedSocket) -> Bool {
    guard let membership = server.membership else { return true }
    server.host?.closeUnlessLeased()
    guard !membership.isLeaving else {
      socket.close(.shuttingDown)
      return false
    }
    guard membership.keeper.heldLease(Self.leaseName) == nil else { return true }
    if let address = socket.ownerAddress.take() {
      guard let owner = servers.first(where: { $0.membership?.address == address }),
        owner !== server, !exchange(&socket.isPassedOn, with: true)
      else {
        socket.close(.unavailable)
        return false
      }
      count("passed on")
      server.sockets.removeAll { $0 === socket }
      owner.sockets.append(socket)
      return false
    }
    if socket.isPassedOn || random.oneIn(3) { membership.keeper.forgetOwner(of: Self.leaseName) }
    socket.pauseReading()
    membership.keeper.findOwner(of: Self.leaseName) { owner in
      socket.resumeReading()
      if case .other(let record) = owner { socket.ownerAddress = record.address }
      if owner == nil { socket.close(.unavailable) }
    }
    return false
  }

  // MARK: Steps

  /// The database goes on with what a frozen server has asked of it.
  mutating func serveLeases(failureOdds: Int?) throws {
    guard tables != nil else { return }
    for index in servers.indices {
      guard let membership = servers[index].membership else { continue }
      if failureOdds == nil || !random.oneIn(6) { serveRequest(of: membership, failureOdds) }
      guard membership.frozenUntil <= now, failureOdds == nil || !random.oneIn(6) else { continue }
      for reply in exchange(&membership.store.replies, with: []) { reply() }
      if membership.nextTick <= now {
        membership.nextTick = now + SimulatedMembership.timing.interval
        membership.keeper.tick()
      }
      if membership.isLeaving, servers[index].host?.room.isSettled != false { leave(index) }
    }
    if !lateRequests.isEmpty, failureOdds == nil || random.oneIn(8) {
      switch lateRequests.remove(at: random.number(below: lateRequests.count)) {
      case .lease(let run): _ = run()
      case .commit(let batch, let epoch):
        count(try commit(batch, at: epoch) ? "late commit" : "fenced commit")
      }
    }
  }

  private mutating func serveRequest(of membership: SimulatedMembership, _ failureOdds: Int?) {
    let store = membership.store
    guard !store.requests.isEmpty, membership.cutOffUntil <= now || random.oneIn(8) else { return }
    let request = store.requests.remove(at: random.number(below: store.requests.count))
    guard membership.cutOffUntil > now || failureOdds.map({ random.oneIn($0) }) == true else {
      return store.replies.append(request.run())
    }
    store.replies.append(request.fail)
    if random.oneIn(2) { lateRequests.append(.lease(request.run)) }
  }

  private mutating func leave(_ index: Int) {
    count("handover")
    servers[index].host?.flush()
    servers[index].host?.close(.shuttingDown)
    servers[index].membership?.keeper.leave {}
    restart(index)
  }

  // MARK: Mishaps

  mutating func clusterMishap() {
    guard let membership = server.membership else { return }
    let until = now + .milliseconds(random.number(below: 5000))
    switch random.number(below: 6) {
    case 0, 1:
      membership.frozenUntil = until
    case 2:
      membership.cutOffUntil = until
    case 3:
      for server in servers { server.membership?.cutOffUntil = until }
    case 4:
      membership.isLeaving = true
      server.host?.beginDraining()
    default:
      restart(current)
    }
  }

  // MARK: Promises

  func checkLeases() throws(Violation) {
    guard let tables else { return }
    let holder = tables.leases[Self.leaseName]?.server
    for server in servers {
      guard let keeper = server.membership?.keeper else { continue }
      let hasTicked = server.takeHasTicked()
      guard server.isLeased || keeper.heldLease(Self.leaseName) != nil || hasTicked else {
        continue
      }
      try require(holder == server.termID, "only the lease's holder serves the board")
      guard let host = server.host, server.isLeased, !server.diskReplies.contains(where: \.isCommit)
      else { continue }
      try require(host.room.committed.seq == disk.state.seq, "the owner's board is never stale")
    }
  }
}
