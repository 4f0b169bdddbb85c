import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol

/// What a person does with their hand.
package enum Gesture: Equatable, Sendable {
  case lift(Lift)
  case hover(Hover)
  case release
  /// Counts only outside a drag.
  case point(Point)
}

/// One peer's part of the presence, as it is now, which may be ahead of what has been shown.
struct PeerState {
  private enum Step {
    case gesture(Gesture)
    case drop
  }

  var peer: Peer
  var isConnected = true
  private(set) var drag: DragState?
  private(set) var point = Point()
  var status = PeerStatus()

  /// Whether it is among the peers to publish.
  var hasChanged = false
  var needsProposal = false

  /// A drop whose answer is not on disk yet, and all that the hand has done since. Others must
  /// not see the drag end before they see where it landed.
  private var postponed: [Step] = []

  init(_ peer: Peer) { self.peer = peer }

  var isGone: Bool { !isConnected && drag == nil && postponed.isEmpty }

  var itemsToPropose: Int {
    needsProposal ? drag.map { $0.lifted.count + $0.outside.count } ?? 0 : 0
  }

  mutating func markPublished() { (hasChanged, needsProposal) = (false, false) }

  mutating func perform(_ gesture: Gesture) {
    guard !postponed.isEmpty else { return apply(gesture) }
    // Only the last aim counts, and a release voids all back to the drop.
    switch (gesture, postponed.last) {
    case (.hover, .gesture(.hover)), (.point, .gesture(.point)): postponed.removeLast()
    case (.release, _): while case .gesture = postponed.last { postponed.removeLast() }
    default: guard postponed.count < Limits.unansweredMessages * 4 else { return }
    }
    postponed.append(.gesture(gesture))
  }

  /// Returns whether there is a drag to hold still.
  mutating func beginDrop() -> Bool {
    guard drag != nil || !postponed.isEmpty else { return false }
    postponed.append(.drop)
    return true
  }

  /// An op that was only sent again ends no drag.
  mutating func endDrop(wasNew: Bool) {
    guard !postponed.isEmpty else { return }
    postponed.removeFirst()
    if wasNew { apply(.release) }
    while case .gesture(let gesture) = postponed.first {
      postponed.removeFirst()
      apply(gesture)
    }
  }

  private mutating func apply(_ gesture: Gesture) {
    switch gesture {
    case .lift(let lift):
      var grown = drag ?? DragState()
      grown.add(lift)
      (drag, needsProposal) = (grown, true)
    case .hover(let hover):
      guard drag != nil else { return }
      point = hover.point
      guard
        drag?.destination != hover.destination || drag?.wantsCopy != hover.wantsCopy
          || drag?.edit != hover.edit
      else { return }
      drag?.edit = hover.edit
      drag?.destination = hover.destination
      drag?.wantsCopy = hover.wantsCopy
      needsProposal = true
    case .release:
      (drag, point, needsProposal) = (nil, Point(), true)
    case .point(let new):
      if drag == nil { point = new }
    }
  }
}

extension DragState {
  /// Takes each item once, and no more than one drop can carry.
  fileprivate mutating func add(_ lift: Lift) {
    var held = Set(lifted.map(\.item))
    let fresh = lift.items.filter { held.insert($0).inserted }
    var room: Int { Limits.dropItems - lifted.count - outside.count }
    let taken = fresh.prefix(room)
    lifted += taken.map { Lifted($0, at: lift.base ?? 0) }
    let types = lift.outside.prefix(room)
    outside += types
  }
}
