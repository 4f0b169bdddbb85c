import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol

/// Who is here and what they hold. It gathers changes, and publishes them merged.
struct PresenceTracker {
  /// The most dragged items whose proposals are made in one tick. The rest wait for the next.
  private static let itemsPerTick = Limits.workPerTurn * 2

  /// What has been published.
  private(set) var presence = Presence()
  private var peers: [PeerID: PeerState] = [:]
  private var changedPeers: [PeerID] = []
  private var changedProgress: [ItemID: Int?] = [:]
  private var colorUses = [Int](repeating: 0, count: Peer.colorCount)

  var isEmpty: Bool { peers.isEmpty }
  var hasChanges: Bool { !changedPeers.isEmpty || !changedProgress.isEmpty }

  func isConnected(_ peer: PeerID) -> Bool { peers[peer]?.isConnected ?? false }

  mutating func join(_ author: Author, preferring wanted: Int?) {
    let old = peers[author.peer]?.peer.color
    let color = wanted ?? old ?? leastUsedColor(for: author.peer)
    if let old { colorUses[old] -= 1 }
    colorUses[color] += 1
    let peer = Peer(name: author.name, color: color, account: author.account)
    if peers[author.peer] == nil { peers[author.peer] = PeerState(peer) }
    change(author.peer) { ($0.peer, $0.isConnected) = (peer, true) }
  }

  mutating func leave(_ peer: PeerID) {
    change(peer) {
      $0.isConnected = false
      $0.status = PeerStatus()
      $0.perform(.release)
    }
  }

  mutating func show(_ status: PeerStatus, of peer: PeerID) { change(peer) { $0.status = status } }

  /// A lift that names no `seq` was made at the present one.
  mutating func perform(_ gesture: Gesture, by peer: PeerID, seq: Int) {
    guard case .lift(var lift) = gesture else { return change(peer) { $0.perform(gesture) } }
    lift.base = lift.base ?? seq
    change(peer) { $0.perform(.lift(lift)) }
  }

  /// Holds the peer's drag still until ``endDrop(by:wasNew:)``, and returns whether there is one.
  mutating func beginDrop(by peer: PeerID) -> Bool { peers[peer]?.beginDrop() ?? false }

  mutating func endDrop(by peer: PeerID, wasNew: Bool) {
    change(peer) { $0.endDrop(wasNew: wasNew) }
  }

  mutating func show(progress bytes: Int?, of item: ItemID) {
    changedProgress.updateValue(bytes, forKey: item)
  }

  /// Every proposal must be made again, and progress goes with its placeholder.
  mutating func boardChanged(keepingProgressOf isPlaceholder: (ItemID) -> Bool) {
    for peer in presence.drags.keys { change(peer) { $0.needsProposal = true } }
    for item in Array(presence.progress.keys) + changedProgress.keys where !isPlaceholder(item) {
      show(progress: nil, of: item)
    }
  }

  /// What has changed since the last call. A proposal is made here, once, however many hovers and
  /// events there have been.
  mutating func publish(on state: BoardState) -> PresenceUpdate {
    var update = PresenceUpdate()
    var itemsLeft = Self.itemsPerTick
    for id in exchange(&changedPeers, with: []) {
      guard let index = peers.index(forKey: id) else { continue }
      let itemCount = peers.values[index].itemsToPropose
      guard itemCount == 0 || itemsLeft > 0 else {
        changedPeers.append(id)
        continue
      }
      itemsLeft -= itemCount
      describe(peers.values[index], as: id, on: state, in: &update)
      peers.values[index].markPublished()
      if peers.values[index].isGone { colorUses[peers.remove(at: index).value.peer.color] -= 1 }
    }
    update.progress = exchange(&changedProgress, with: [:]).filter {
      $0.value != presence.progress[$0.key]
    }
    presence.apply(update)
    return update
  }

  private func describe(
    _ state: PeerState, as id: PeerID, on board: BoardState, in update: inout PresenceUpdate
  ) {
    let peer = state.isGone ? nil : state.peer
    if peer != presence.peers[id] { update.peers.updateValue(peer, forKey: id) }
    if state.needsProposal {
      let drag = state.drag.map {
        Drag(
          $0, by: Author(peer: id, name: state.peer.name, account: state.peer.account), on: board)
      }
      if drag != presence.drags[id] { update.drags.updateValue(drag, forKey: id) }
    }
    // The end of a drag hides its pointer, so one that still shows is sent again.
    let (point, endsDrag) = (state.point, update.drags[id] == .some(nil))
    if point.pointer != presence.pointers[id] || (endsDrag && point.pointer != nil) {
      update.pointers.updateValue(point.pointer, forKey: id)
    }
    if point.anchor != presence.anchors[id] || (endsDrag && point.anchor != nil) {
      update.anchors.updateValue(point.anchor, forKey: id)
    }
    let status = state.status.members.isEmpty ? nil : state.status
    if status != presence.statuses[id] { update.statuses.updateValue(status, forKey: id) }
  }

  private mutating func change(_ id: PeerID, _ body: (inout PeerState) -> Void) {
    guard let index = peers.index(forKey: id) else { return }
    body(&peers.values[index])
    if !exchange(&peers.values[index].hasChanged, with: true) { changedPeers.append(id) }
  }

  /// The search starts at one that follows from the peer's id, so a
  /// person mostly keeps theirs across reconnects.
  private func leastUsedColor(for peer: PeerID) -> Int {
    let favorite = peer.rawValue.utf8.reduce(0) { $0 + Int($1) }
    let colors = colorUses.indices.map { (favorite + $0) % colorUses.count }
    return colors.min { colorUses[$0] < colorUses[$1] } ?? 0
  }
}

extension Drag {
  fileprivate init(_ drag: DragState, by author: Author, on state: BoardState) {
    self.init(
      items: drag.lifted.map(\.item), outside: drag.outside, destination: drag.destination,
      edit: drag.edit, proposal: Coordinator(state, for: author).propose(drag))
  }
}
