import LiftboardCompression
import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// The steps of what surrounds the host: its sockets, its disk and its other threads.
extension World {
  mutating func read(_ socket: SimulatedSocket) throws {
    guard server.sockets.contains(where: { $0 === socket }) else { return }
    guard socket.closeReason == nil else { return server.sockets.removeAll { $0 === socket } }
    guard !socket.toServer.isEmpty, !socket.isPaused else {
      guard socket.isAbandoned else { return }
      socket.close(.shuttingDown)
      socket.peer?.closed(.shuttingDown)
      return
    }
    guard socket.peer != nil || admits(socket) else { return }
    let message = socket.toServer.removeFirst()
    if let peer = socket.peer { return peer.received(message, isText: true) }
    guard case .hello(let hello) = try ClientMessage(decoding: message) else {
      throw Violation(description: "a client says hello first")
    }
    serial += 1
    let host = try server.loadIfNeeded { try disk.load(epochID: "e\(serial)") }
    let role = Role(rawValue: hello.key)
    socket.pauseReading()
    socket.onWelcome = welcomeCheck(afterDeletionAt: lastDeletion(upTo: host.room.committed.seq))
    socket.peer = host.join(
      socket, as: PeerID(rawValue: hello.client ?? ""),
      with: Grant(to: Principal(link: .key(hello.key)), on: "", as: role), saying: hello)
  }

  mutating func serveDisk(failing isUnlucky: Bool) throws {
    guard !server.diskRequests.isEmpty else { return }
    let fails = isUnlucky || server.membership?.cutOffUntil ?? .zero > now
    if fails { count("disk failure") }
    switch server.diskRequests.removeFirst() {
    case .lookUp(let query, let reply):
      let found = disk.results(for: query)
      server.diskReplies.append(
        (false, { reply(fails ? .failure(.unavailable) : .success(found)) }))
    case .commit(let batch, let lease, let reply):
      // As in the server, a refused write or an unknown outcome ends the lease.
      let giveUp = {
        lease.end()
        reply(.failure(.conflict))
      }
      if !fails {
        let isStored = try commit(batch, at: lease.epoch)
        if !isStored { count("fenced commit") }
        server.diskReplies.append((isStored, isStored ? { reply(.success(())) } : giveUp))
      } else if tables != nil, random.oneIn(2) {
        lateRequests.append(.commit(batch, epoch: lease.epoch))
        server.diskReplies.append((true, giveUp))
      } else {
        server.diskReplies.append((false, { reply(.failure(.unavailable)) }))
      }
    }
  }

  /// Returns false if the lease is no longer at that epoch.
  mutating func commit(_ batch: Batch, at epoch: Int) throws -> Bool {
    if let tables, tables.leases[Self.leaseName]?.epoch != epoch { return false }
    try disk.commit(batch, ops: ops)
    return true
  }

  func hearDisk() {
    if !server.diskReplies.isEmpty { server.diskReplies.removeFirst().send() }
  }

  func serveSnapshot(failing fails: Bool) {
    guard !server.snapshotRequests.isEmpty else { return }
    let (board, reply) = server.snapshotRequests.removeFirst()
    reply(fails ? nil : SharedBody(Snapshot(id: "", board: board).encodedOpen()))
  }

  /// Erasing and checkpoints run in either order.
  mutating func serveMaintenance() throws {
    if disk.hasPendingErasure, random.oneIn(2) {
      count("erasure")
      try disk.eraseNext()
    } else if !server.checkpointRequests.isEmpty {
      let (state, reply) = server.checkpointRequests.removeFirst()
      if server.isLeased || tables == nil, disk.saveCheckpoint(state) { count("checkpoint") }
      reply()
    }
  }

  /// What comes over HTTP: now and then a finished upload, or a request for the snapshot.
  mutating func serveRequests() {
    guard let host = server.host else { return }
    if random.oneIn(6) {
      host.snapshot { [violations, seq = host.room.committed.seq] snapshot in
        guard snapshot?.seq ?? seq < seq else { return }
        violations.withLock { $0.append(Violation(description: "a snapshot is never stale")) }
      }
    }
    let waiting = host.room.committed.conflicts.promisers.keys.sorted { $0.rawValue < $1.rawValue }
    guard random.oneIn(6), let item = random.pick(waiting) else { return }
    serial += 1
    let file = AttachedFile(
      id: "f\(serial)", name: "", mediaType: .unknown, size: 1, hasThumbnail: false)
    let (upload, now) = (Upload(placeholder: item, file: file, contentHash: ""), server.clock.now)
    host.ask({ $0.fulfil(upload, from: $1, at: now) }, reply: { _ in })
  }

  /// The last event that deleted a card, a list or a comment for good.
  private func lastDeletion(upTo seq: Int) -> Int {
    var placeholders = Set<ItemID>()
    var last = 0
    for event in disk.history.prefix(seq).map(\.event) {
      for change in event.changes {
        if case .put(let id, let fields) = change, let kind = fields["kind"] {
          if kind == "placeholder" { placeholders.insert(id) } else { placeholders.remove(id) }
        }
        if case .remove(let ids) = change, !placeholders.isSuperset(of: ids) { last = event.seq }
      }
      if let comment = event.comment, comment.text == nil { last = event.seq }
    }
    return last
  }

  private func welcomeCheck(afterDeletionAt seq: Int) -> ([UInt8]) -> Void {
    { [violations] message in
      if case .welcome(let welcome, _) = try? ServerMessage(decoding: message),
        welcome.position.seq >= seq
      {
        return
      }
      violations.withLock {
        $0.append(Violation(description: "nobody is welcomed to before a deletion"))
      }
    }
  }
}
