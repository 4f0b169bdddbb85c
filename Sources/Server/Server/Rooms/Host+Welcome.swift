import LiftboardCore
import LiftboardProtocol
import LiftboardSystem
import LiftboardWebSocket

/// Those who have said `hello` and are yet to be welcomed, and the snapshot that they share.
struct Lobby {
  var arrivals: [(member: Member, since: Position?)] = []
  /// Arrivals that need a snapshot, and came while another was being encoded.
  var queue: [Member] = []
  /// While a snapshot is being encoded, the events that follow it.
  var missedEvents: [OutgoingMessage]?
  var encoding: (seq: Int, bytes: Task<[UInt8], Never>)?
  var tail: (seq: Int, bytes: OutgoingMessage.SharedTail)?

  var hasArrivalsToSee: Bool { !arrivals.isEmpty || (!queue.isEmpty && missedEvents == nil) }
}

extension Host {
  /// The committed board as JSON. It is encoded away from the loop, and once for each `seq`.
  func encodedSnapshot() -> Task<[UInt8], Never> {
    let board = room.committed.board
    if let encoding = lobby.encoding, encoding.seq == board.seq { return encoding.bytes }
    let bytes = Task { [id] in await offload { Snapshot(id: id, board: board).encoded() } }
    lobby.encoding = (board.seq, bytes)
    return bytes
  }

  /// Called just after a delivery, when all that is committed has been sent.
  func welcomeArrivals() {
    let seq = room.committed.seq
    if lobby.encoding?.seq != seq { lobby.encoding = nil }
    if lobby.tail?.seq != seq { lobby.tail = nil }
    guard lobby.hasArrivalsToSee else { return }

    lazy var presence = fullPresence()
    // After a restart or a storm, most come back from the same few places.
    var catchUps: [Int: [OutgoingMessage]] = [:]
    for (member, since) in exchange(&lobby.arrivals, with: []) where !member.hasLeft {
      guard let since, room.canResume(from: since) else {
        lobby.queue.append(member)
        continue
      }
      let events = catchUps[since.seq] ?? room.catchUp(from: since.seq).map { OutgoingMessage($0) }
      catchUps[since.seq] = events
      let greeting = OutgoingMessage(.welcome(welcome(for: member, at: since.seq), nil))
      seat(member, sending: [greeting] + events + [presence])
    }

    guard !lobby.queue.isEmpty, lobby.missedEvents == nil else { return }
    if let tail = lobby.tail {
      seat(exchange(&lobby.queue, with: []), at: seq, with: tail.bytes, then: [presence])
    } else {
      encodeTail(for: exchange(&lobby.queue, with: []), at: seq)
    }
  }

  func renewFileTokens() {
    for role in Role.all {
      let token = shard.services.keyring.fileToken(for: role, on: id, at: .now)
      let message = OutgoingMessage(.fileToken(token))
      for member in audience where member.role == role { member.send([message]) }
    }
  }

  private func encodeTail(for members: [Member], at seq: Int) {
    lobby.missedEvents = []
    let snapshot = encodedSnapshot()
    shard.loop.await {
      let bytes = await snapshot.value
      return await offload { OutgoingMessage.SharedTail(Welcome.tail(bytes)) }
    } then: { [self] tail in
      guard let missed = lobby.missedEvents.take() else { return }
      lobby.tail = (seq, tail)
      seat(members, at: seq, with: tail, then: [fullPresence()] + missed)
      roomChanged()
    }
  }

  private func seat(
    _ members: [Member], at seq: Int, with tail: OutgoingMessage.SharedTail,
    then rest: [OutgoingMessage]
  ) {
    for member in members where !member.hasLeft {
      let greeting = OutgoingMessage(welcome(for: member, at: seq).head, followedBy: tail)
      seat(member, sending: [greeting] + rest)
    }
  }

  private func seat(_ member: Member, sending messages: [OutgoingMessage]) {
    member.seat = audience.count
    audience.append(member)
    member.welcome(with: messages)
  }

  private func welcome(for member: Member, at seq: Int) -> Welcome {
    Welcome(
      peer: member.author.peer, role: member.role,
      position: Position(history: room.history, seq: seq),
      fileToken: shard.services.keyring.fileToken(for: member.role, on: id, at: .now))
  }

  private func fullPresence() -> OutgoingMessage {
    OutgoingMessage(.presence(room.presence.update(from: Presence())))
  }
}
