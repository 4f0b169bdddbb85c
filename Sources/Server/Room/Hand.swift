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

/// One peer's drag and pointer as they are now, which may be ahead of what has been shown.
final class Hand {
  private enum Step {
    case gesture(Gesture)
    case drop
  }

  private(set) var isDragging = false
  private(set) var drag = DragState()
  private(set) var point = Point()
  var needsProposal = false

  /// A drop whose answer is not on disk yet, and all that the hand has done since. Others must
  /// not see the drag end before they see where it landed.
  private var postponed: [Step] = []

  /// Whether it drags, or will once its drops are answered.
  var isBusy: Bool { isDragging || !postponed.isEmpty }
  var itemsToPropose: Int { needsProposal ? drag.lifted.count + drag.outside.count : 0 }

  func perform(_ gesture: Gesture) {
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
  func beginDrop() -> Bool {
    guard isBusy else { return false }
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
      drag.add(lift)
      (isDragging, needsProposal) = (true, true)
    case .hover(let hover):
      guard isDragging else { return }
      point = hover.point
      if drag.aim(as: hover) { needsProposal = true }
    case .release:
      (isDragging, drag, point, needsProposal) = (false, DragState(), Point(), true)
    case .point(let new):
      if !isDragging { point = new }
    }
  }
}

extension DragState {
  /// Takes each item once, and no more than one drop can carry.
  fileprivate mutating func add(_ lift: Lift) {
    var fresh = lift.items
    if lifted.count + fresh.count > 1 {
      var held = Set(lifted.map(\.item))
      fresh.removeAll { !held.insert($0).inserted }
    }
    var room: Int { Limits.dropItems - lifted.count - outside.count }
    let taken = fresh.prefix(room)
    lifted += taken.map { Lifted($0, at: lift.base ?? 0) }
    let types = lift.outside.prefix(room)
    outside += types
  }

  /// Returns whether that changed anything.
  fileprivate mutating func aim(as hover: Hover) -> Bool {
    guard destination != hover.destination || wantsCopy != hover.wantsCopy || edit != hover.edit
    else { return false }
    (destination, wantsCopy, edit) = (hover.destination, hover.wantsCopy, hover.edit)
    return true
  }
}
