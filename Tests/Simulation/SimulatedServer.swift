import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom

/// One run of a server: the real room, between simulated wires and a simulated disk. Each method is
/// a step that the world may take at any time.
struct SimulatedServer {
  enum DiskRequest {
    case recall([OpKey])
    case commit(Batch)
  }

  enum DiskReply {
    case recalled([OpKey: StoredResult]?)
    case committed(Bool)
  }

  var room: Room
  var wires: [Wire] = []
  var diskRequests: [DiskRequest] = []
  var diskReplies: [DiskReply] = []
  private var arrivals: [(wire: Wire, since: Position?)] = []

  init(_ stored: StoredBoard, at now: Moment) {
    room = Room(stored, placeholderTimeout: .seconds(30), fileLimit: Limits.fileBytes, at: now)
  }

  var isQuiet: Bool {
    room.isSettled && !room.hasDelivery && arrivals.isEmpty
      && wires.allSatisfy { $0.toServer.isEmpty && !$0.isAbandoned }
  }

  mutating func read(_ wire: Wire, at now: Moment, fault: Fault?) throws {
    guard wire.author == nil || wire.isWelcomed else { return }
    guard !wire.toServer.isEmpty else { return wire.isAbandoned ? close(wire, at: now) : () }
    switch (try ClientMessage(decoding: wire.toServer.removeFirst()), wire.author) {
    case (.hello(let hello), _):
      let author = Author(peer: PeerID(rawValue: hello.client ?? ""), name: hello.name)
      for other in wires where other.author == author { close(other, at: now) }
      wire.author = author
      room.join(author)
      arrivals.append((wire, hello.since))
    case (.op(var op), let author?):
      if fault == .ignoredBase { op.base = nil }
      room.submit(op, by: author, as: .editor, from: wire.caller)
    case (.lift(let lift), let author?): room.perform(.lift(lift), by: author.peer)
    case (.hover(let hover), let author?): room.perform(.hover(hover), by: author.peer)
    case (.release, let author?): room.perform(.release, by: author.peer)
    default: throw Violation(description: "a client says hello first")
    }
  }

  mutating func close(_ wire: Wire, at now: Moment) {
    wire.isClosedByServer = true
    wires.removeAll { $0 === wire }
    if let author = wire.author { room.leave(author.peer, at: now) }
  }

  mutating func askDisk() {
    if let batch = room.takeBatch() { diskRequests.append(.commit(batch)) }
    if let keys = room.takeRecall() { diskRequests.append(.recall(keys)) }
  }

  mutating func hearDisk(at now: Moment) {
    guard !diskReplies.isEmpty else { return }
    switch diskReplies.removeFirst() {
    case .recalled(let verdicts?): room.recalled(verdicts, at: now)
    case .recalled(nil): room.recallFailed()
    case .committed(true): room.batchCommitted(at: now)
    case .committed(false): room.batchFailed(at: now)
    }
  }

  mutating func flush(at now: Moment) {
    let delivery = room.takeDelivery()
    for wire in wires where wire.isWelcomed {
      wire.toClient += delivery.events
      let outcomes = delivery.answers.filter { $0.caller == wire.caller }.map(\.outcome)
      for case .result(let result) in outcomes { wire.send(.result(result)) }
      if !delivery.presence.isEmpty { wire.send(.presence(delivery.presence)) }
      if outcomes.contains(.notStored) { close(wire, at: now) }
    }
    for (wire, since) in exchange(&arrivals, with: []) where !wire.isClosedByServer {
      welcome(wire, since: since.flatMap { room.canResume(from: $0) ? $0.seq : nil })
    }
  }

  private func welcome(_ wire: Wire, since seq: Int?) {
    guard let peer = wire.author?.peer else { return }
    let position = Position(history: room.history, seq: seq ?? room.committed.seq)
    let snapshot = seq == nil ? Snapshot(id: "", board: room.committed.board) : nil
    wire.send(
      .welcome(Welcome(peer: peer, role: .editor, position: position, fileToken: ""), snapshot))
    wire.toClient += seq.map(room.catchUp) ?? []
    wire.send(.presence(room.presence.update(from: Presence())))
    wire.isWelcomed = true
  }
}

extension Wire {
  fileprivate func send(_ message: ServerMessage) { toClient.append(message.encoded()) }
}
