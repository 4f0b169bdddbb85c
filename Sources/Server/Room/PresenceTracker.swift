import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol

/// Who is here and what they hold. It gathers changes, and publishes them merged.
struct PresenceTracker {
  /// The most dragged items whose proposals are made in one tick. The rest wait for the next.
  private static let itemsPerTick = Limits.workPerTurn * 2
  /// The most drags whose proposals are made again in one tick only because the board has changed.
  private static let renewalsPerTick = 64

  /// What has been published.
  private(set) var presence = Presence()
  private var peers: [PeerID: PeerState] = [:]
  private var changedPeers: [PeerState] = []
  private var changedProgress: [ItemID: Int?] = [:]
  /// The drags that a pass of renewing has yet to reach, and whether another pass must follow.
  private var outdated: (peers: ArraySlice<PeerID>, areAll: Bool) = ([], false)
  private var colorUses = [Int](repeating: 0, count: Peer.colorCount)

  var isEmpty: Bool { peers.isEmpty }
  var hasChanges: Bool {
    !changedPeers.isEmpty || !changedProgress.isEmpty || !outdated.peers.isEmpty || outdated.areAll
  }

  func isConnected(_ peer: PeerID) -> Bool { peers[peer]?.isConnected ?? false }

  mutating func join(_ author: Author, preferring wanted: Int?) {
    let old = peers[author.peer]?.peer.color
    let color = wanted ?? old ?? leastUsedColor(for: author.peer)
    if let old { colorUses[old] -= 1 }
    colorUses[color] += 1
    let peer = Peer(name: author.name, color: color, account: author.account)
    if peers[author.peer] == nil { peers[author.peer] = PeerState(author.peer, peer) }
    change(author.peer) { ($0.peer, $0.isConnected, $0.hasNewDetails) = (peer, true, true) }
  }

  mutating func leave(_ peer: PeerID) {
    change(peer) {
      ($0.isConnected, $0.status, $0.hasNewDetails) = (false, PeerStatus(), true)
      $0.hand?.perform(.release)
    }
  }

  mutating func show(_ status: PeerStatus, of peer: PeerID) {
    change(peer) { ($0.status, $0.hasNewDetails) = (status, true) }
  }

  /// A lift that names no `seq` was made at the present one.
  mutating func perform(_ gesture: Gesture, by peer: PeerID, seq: Int) {
    guard case .lift(var lift) = gesture else { return change(peer) { $0.perform(gesture) } }
    lift.base = lift.base ?? seq
    change(peer) { $0.perform(.lift(lift)) }
  }

  /// Holds the peer's drag still until ``endDrop(by:wasNew:)``, and returns whether there is one.
  mutating func beginDrop(by peer: PeerID) -> Bool { peers[peer]?.hand?.beginDrop() ?? false }

  mutating func endDrop(by peer: PeerID, wasNew: Bool) {
    change(peer) { $0.hand?.endDrop(wasNew: wasNew) }
  }

  mutating func show(progress bytes: Int?, of item: ItemID) {
    changedProgress.updateValue(bytes, forKey: item)
  }

  /// Every proposal must be made again, and progress goes with its placeholder.
  mutating func boardChanged(keepingProgressOf isPlaceholder: (ItemID) -> Bool) {
    outdated.areAll = !presence.drags.isEmpty
    guard !presence.progress.isEmpty || !changedProgress.isEmpty else { return }
    for item in Array(presence.progress.keys) + changedProgress.keys where !isPlaceholder(item) {
      show(progress: nil, of: item)
    }
  }

  /// What has changed since the last call. A proposal is made here, once, however many hovers and
  /// events there have been.
  mutating func publish(on state: BoardState) -> PresenceUpdate {
    markSomeOutdatedDrags()
    var update = PresenceUpdate()
    update.pointers.reserveCapacity(min(changedPeers.count, presence.pointers.count))
    var itemsLeft = Self.itemsPerTick
    for peer in exchange(&changedPeers, with: []) {
      let itemCount = peer.hand?.itemsToPropose ?? 0
      guard itemCount == 0 || itemsLeft > 0 else {
        changedPeers.append(peer)
        continue
      }
      itemsLeft -= itemCount
      if peer.hasNewDetails || peer.isGone { describeDetails(of: peer, in: &update) }
      describeHand(of: peer, on: state, in: &update)
      peer.markPublished()
      if peer.isGone {
        peers[peer.id] = nil
        colorUses[peer.peer.color] -= 1
      }
    }
    for (item, bytes) in exchange(&changedProgress, with: [:])
    where bytes != presence.progress[item] {
      update.progress.updateValue(bytes, forKey: item)
    }
    presence.apply(update)
    return update
  }

  private mutating func markSomeOutdatedDrags() {
    if outdated.peers.isEmpty, outdated.areAll {
      outdated = (ArraySlice(presence.drags.keys), false)
    }
    for _ in 0..<Self.renewalsPerTick {
      guard let peer = outdated.peers.popFirst() else { return }
      change(peer) { $0.hand?.needsProposal = true }
    }
  }

  private func describeDetails(of state: PeerState, in update: inout PresenceUpdate) {
    let (id, peer) = (state.id, state.isGone ? nil : state.peer)
    if peer != presence.peers[id] { update.peers.updateValue(peer, forKey: id) }
    let status = state.status.members.isEmpty ? nil : state.status
    if status != presence.statuses[id] { update.statuses.updateValue(status, forKey: id) }
  }

  private func describeHand(
    of state: PeerState, on board: BoardState, in update: inout PresenceUpdate
  ) {
    guard let hand = state.hand else { return }
    let id = state.id
    let endsDrag = hand.needsProposal && !hand.isDragging && presence.drags.keys.contains(id)
    if endsDrag {
      update.drags.updateValue(nil, forKey: id)
    } else if hand.needsProposal, hand.isDragging {
      let drag = Drag(hand.drag, by: state.author, on: board)
      if drag != presence.drags[id] { update.drags.updateValue(drag, forKey: id) }
    }
    // The end of a drag hides its pointer, so one that still shows is sent again.
    let (pointer, anchor) = (hand.point.pointer, hand.point.anchor)
    if pointer != presence.pointers[id] || (endsDrag && pointer != nil) {
      update.pointers.updateValue(pointer, forKey: id)
    }
    if anchor != presence.anchors[id] || (endsDrag && anchor != nil) {
      update.anchors.updateValue(anchor, forKey: id)
    }
  }

  private mutating func change(_ id: PeerID, _ body: (PeerState) -> Void) {
    guard let peer = peers[id] else { return }
    body(peer)
    if !exchange(&peer.hasChanged, with: true) { changedPeers.append(peer) }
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
