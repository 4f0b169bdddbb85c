import LiftboardCore

/// What was drawn where, for the mouse.
struct HitMap {
  enum Target: Equatable {
    /// A card, a placeholder, or a list's title.
    case item(ItemID)
    case gap(before: ItemID)
    /// The room below a list's last card.
    case end(of: ItemID)
    /// The marker of this terminal's own aim, which stays as it is under the mouse.
    case ownLanding
    /// The side of the screen behind which more lists lie.
    case edge(Direction)
    case archive
    /// A detail panel or a menu.
    case panel

    /// The item that it belongs to or lies beside.
    var item: ItemID? {
      switch self {
      case .item(let id), .gap(let id), .end(let id): id
      case .ownLanding, .edge, .archive, .panel: nil
      }
    }
  }

  private var areas: [(rect: Rect, target: Target)] = []

  /// A later area covers an earlier one.
  mutating func add(_ target: Target, at rect: Rect) { areas.append((rect, target)) }

  func area(at point: Point) -> (rect: Rect, target: Target)? {
    areas.last { $0.rect.contains(point) }
  }
}
