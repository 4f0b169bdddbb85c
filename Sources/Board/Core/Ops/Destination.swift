/// Where a drop is aimed. The first of `after`, `before` and `index` that still holds is used, and
/// with none the drop lands at the end.
public struct Destination: Equatable, Sendable {
  public enum Anchor: Equatable, Sendable {
    case top
    case item(ItemID)
  }

  public var container: ItemID
  public var after: Anchor?
  public var before: ItemID?
  public var index: Int?

  public init(in container: ItemID, after: Anchor? = nil, before: ItemID? = nil, index: Int? = nil)
  {
    self.container = container
    self.after = after
    self.before = before
    self.index = index
  }
}
