import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol

/// What a person does with their hand.
package enum Gesture: Equatable, Sendable {
  case lift(Lift)
  case hover(Hover)
  case release
}

/// One peer's part of the presence, as it is now, which may be ahead of what has been shown.
final class Seat {
  private enum Step {
    case gesture(Gesture)
    case drop
  }

  let id: PeerID
  var peer: Peer
  var isConnected = true
  private(set) var hand: DragState?
  private(set) var pointer: Pointer?

  /// Whether the stage already has it among the seats to publish.
  var isListed = false
  var needsProposal = false

  /// A drop whose answer is not on disk yet, and all that the hand has done since. Others must
  /// not see the drag end before they see where it landed.
  private var postponed: [Step] = []

  init(_ id: PeerID, peer: Peer) {
    self.id = id
    self.peer = peer
  }

  var isVacant: Bool { !isConnected && hand == nil && postponed.isEmpty }

  func perform(_ gesture: Gesture) {
    guard !postponed.isEmpty else { return apply(gesture) }
    // Only the last aim counts, and a release voids all back to the drop.
    switch (gesture, postponed.last) {
    case (.hover, .gesture(.hover)): postponed.removeLast()
    case (.release, _): while case .gesture = postponed.last { postponed.removeLast() }
    default: guard postponed.count < Limits.unansweredMessages * 4 else { return }
    }
    postponed.append(.gesture(gesture))
  }

  /// Returns whether there is a drag to hold still.
  func beginDrop() -> Bool {
    guard hand != nil || !postponed.isEmpty else { return false }
    postponed.append(.drop)
    return true
  }

  /// An op that was only sent again ends no drag.
  func endDrop(wasNew: Bool) {
    guard !postponed.isEmpty else { return }
    postponed.removeFirst()
    if wasNew { apply(.release) }
    while case .gesture(let gesture) = postponed.first {
      postponed.removeFirst()
      apply(gesture)
    }
  }

  private func apply(_ gesture: Gesture) {
    switch gesture {
    case .lift(let lift):
      var grown = hand ?? DragState()
      grown.add(lift)
      (hand, needsProposal) = (grown, true)
    case .hover(let hover):
      guard hand != nil else { return }
      pointer = hover.pointer
      guard hand?.destination != hover.destination || hand?.wantsCopy != hover.wantsCopy else {
        return
      }
      hand?.destination = hover.destination
      hand?.wantsCopy = hover.wantsCopy
      needsProposal = true
    case .release:
      (hand, pointer, needsProposal) = (nil, nil, true)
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
