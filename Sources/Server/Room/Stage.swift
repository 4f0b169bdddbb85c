import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol

/// Who is here and what they hold. It gathers changes, and publishes them merged.
struct Stage {
  /// What has been published.
  private(set) var presence = Presence()

  private var seats: [PeerID: Seat] = [:]
  private var changedSeats: [Seat] = []
  private var changedProgress: [ItemID: Int?] = [:]
  private var colorUses = [Int](repeating: 0, count: Peer.colorCount)

  var isEmpty: Bool { seats.isEmpty }
  var hasChanges: Bool { !changedSeats.isEmpty || !changedProgress.isEmpty }

  func isSeated(_ peer: PeerID) -> Bool { seats[peer]?.isConnected ?? false }

  mutating func seat(_ author: Author) {
    let seat = seats[author.peer] ?? makeSeat(for: author)
    seat.peer = Peer(name: author.name, color: seat.peer.color)
    seat.isConnected = true
    list(seat)
  }

  mutating func unseat(_ peer: PeerID) {
    guard let seat = seats[peer] else { return }
    seat.isConnected = false
    seat.perform(.release)
    list(seat)
  }

  /// A lift that names no `seq` was made at the present one.
  mutating func perform(_ gesture: Gesture, by peer: PeerID, seq: Int) {
    guard let seat = seats[peer] else { return }
    if case .lift(var lift) = gesture, lift.base == nil {
      lift.base = seq
      seat.perform(.lift(lift))
    } else {
      seat.perform(gesture)
    }
    list(seat)
  }

  /// Holds the peer's drag still until ``endDrop(by:wasNew:)``, and returns whether there is one.
  func beginDrop(by peer: PeerID) -> Bool { seats[peer]?.beginDrop() ?? false }

  mutating func endDrop(by peer: PeerID, wasNew: Bool) {
    guard let seat = seats[peer] else { return }
    seat.endDrop(wasNew: wasNew)
    list(seat)
  }

  mutating func show(progress bytes: Int?, of item: ItemID) {
    changedProgress.updateValue(bytes, forKey: item)
  }

  /// Every proposal must be made again, and progress goes with its placeholder.
  mutating func boardChanged(keepingProgressOf isPlaceholder: (ItemID) -> Bool) {
    for peer in presence.drags.keys {
      guard let seat = seats[peer] else { continue }
      seat.needsProposal = true
      list(seat)
    }
    for item in Array(presence.progress.keys) + changedProgress.keys where !isPlaceholder(item) {
      show(progress: nil, of: item)
    }
  }

  /// What has changed since the last call. A proposal is made here, once, however many hovers and
  /// events there have been.
  mutating func publish(on state: BoardState) -> PresenceUpdate {
    var update = PresenceUpdate()
    for seat in exchange(&changedSeats, with: []) {
      seat.isListed = false
      let peer = seat.isVacant ? nil : seat.peer
      if peer != presence.peers[seat.id] { update.peers.updateValue(peer, forKey: seat.id) }
      if exchange(&seat.needsProposal, with: false) {
        let drag = seat.hand.map { Drag($0, by: seat.id, on: state) }
        if drag != presence.drags[seat.id] { update.drags.updateValue(drag, forKey: seat.id) }
      }
      if seat.pointer != presence.pointers[seat.id] {
        update.pointers.updateValue(seat.pointer, forKey: seat.id)
      }
      if seat.isVacant { remove(seat) }
    }
    update.progress = exchange(&changedProgress, with: [:]).filter {
      $0.value != presence.progress[$0.key]
    }
    presence.apply(update)
    return update
  }

  private mutating func list(_ seat: Seat) {
    if !exchange(&seat.isListed, with: true) { changedSeats.append(seat) }
  }

  /// Takes the least used colour. The search starts at one that follows from the peer's id, so a
  /// person mostly keeps theirs across reconnects.
  private mutating func makeSeat(for author: Author) -> Seat {
    let favorite = author.peer.rawValue.utf8.reduce(0) { $0 + Int($1) }
    let colors = colorUses.indices.map { (favorite + $0) % colorUses.count }
    let color = colors.min { colorUses[$0] < colorUses[$1] } ?? 0
    colorUses[color] += 1
    let seat = Seat(author.peer, peer: Peer(name: author.name, color: color))
    seats[seat.id] = seat
    return seat
  }

  private mutating func remove(_ seat: Seat) {
    seats[seat.id] = nil
    colorUses[seat.peer.color] -= 1
  }
}

extension Drag {
  fileprivate init(_ hand: DragState, by peer: PeerID, on state: BoardState) {
    self.init(
      items: hand.lifted.map(\.item), outside: hand.outside, destination: hand.destination,
      proposal: Coordinator(state, for: peer).propose(hand))
  }
}
