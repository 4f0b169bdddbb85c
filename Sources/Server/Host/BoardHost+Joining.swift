import LiftboardCore
import LiftboardProtocol
import LiftboardWebSocket

/// Those who wait to be brought up to date. Sockets and requests each have one snapshot encoded at
/// a time, and whoever comes meanwhile shares the next.
struct PendingJoins {
  /// Sockets that have said `hello`, and that no tick has taken yet.
  var arrivals: [(peer: PeerConnection, since: Position?)] = []
  /// Sockets that cannot resume, and wait for the next snapshot.
  var needingSnapshot: [PeerConnection] = []
  /// While a snapshot is being encoded for sockets, the events that follow it.
  var missedEvents: [OutgoingMessage]?
  /// HTTP requests that wait for the next snapshot.
  var requests: [SnapshotCache.Reply] = []
  var isEncodingForRequests = false

  var hasWork: Bool { !arrivals.isEmpty || (!needingSnapshot.isEmpty && missedEvents == nil) }
}

extension BoardHost {
  /// The committed board, no older than this call. Replies with nil if there is no memory for it.
  package func snapshot(reply: @escaping (EncodedSnapshot?) -> Void) {
    joins.requests.append(reply)
    answerSnapshotRequests()
  }

  private func answerSnapshotRequests() {
    guard !joins.requests.isEmpty, !exchange(&joins.isEncodingForRequests, with: true) else {
      return
    }
    let replies = exchange(&joins.requests, with: [])
    snapshots.snapshot(of: room.board) { [self] snapshot in
      joins.isEncodingForRequests = false
      for reply in replies { reply(snapshot) }
      answerSnapshotRequests()
    }
  }

  /// Called just after a delivery, when all that is committed has been sent.
  func welcomeArrivals() {
    guard joins.hasWork else { return }
    // After a restart or a storm, most come back from the same few places.
    var catchUps: [Int: [OutgoingMessage]] = [:]
    // A welcome is a large write, so those of a storm are spread over several ticks.
    let arrivals = exchange(&joins.arrivals, with: [])
    let count = context.settings.audience.peersPerSlice
    joins.arrivals += arrivals.dropFirst(count)
    for (peer, since) in arrivals.prefix(count) where !peer.hasLeft {
      guard let since, room.canResume(from: since) else {
        joins.needingSnapshot.append(peer)
        continue
      }
      let events = catchUps[since.seq] ?? room.catchUp(from: since.seq).map { OutgoingMessage($0) }
      catchUps[since.seq] = events
      let greeting = OutgoingMessage(.welcome(welcome(for: peer, at: since.seq), nil))
      admit(peer, sending: [greeting] + events, then: [], snapshot: nil)
    }
    guard !joins.needingSnapshot.isEmpty, joins.missedEvents == nil else { return }
    let peers = exchange(&joins.needingSnapshot, with: [])
    joins.missedEvents = []
    snapshots.snapshot(of: room.board) { [self] in admit(peers, with: $0) }
  }

  private func admit(_ peers: [PeerConnection], with snapshot: EncodedSnapshot?) {
    guard let missed = joins.missedEvents.take() else { return }
    for peer in peers where !peer.hasLeft {
      guard let snapshot else {
        peer.disconnect(.busy)
        continue
      }
      let (head, tail) = welcome(for: peer, at: snapshot.seq).aroundSnapshot
      let greeting = OutgoingMessage(head: head, body: snapshot.body, tail: tail)
      admit(peer, sending: [greeting], then: missed, snapshot: snapshot)
    }
    roomChanged()
  }

  private func admit(
    _ peer: PeerConnection, sending messages: [OutgoingMessage], then missed: [OutgoingMessage],
    snapshot: EncodedSnapshot?
  ) {
    peer.index = welcomed.count
    welcomed.append(peer)
    peer.welcome(with: messages, then: missed, snapshot: snapshot)
  }

  private func welcome(for peer: PeerConnection, at seq: Int) -> Welcome {
    Welcome(
      peer: peer.author.peer, role: peer.grant.role,
      position: Position(history: room.lineage.history, seq: seq),
      fileToken: audience.fileToken(for: peer.grant))
  }
}
