import LiftboardCore
import LiftboardJSON

/// The board's labels, or its people. Both are items under a root, which cards name in a set.
public enum Roster: CaseIterable, Sendable {
  case labels, people

  public var root: ItemID { self == .labels ? .labels : .people }
  public var kind: Item.Kind { self == .labels ? .label : .person }
  /// The card's field that holds the set.
  public var field: String { self == .labels ? "labels" : "assignees" }

  /// What an edit takes as `adding` or `removing`.
  public func set(of members: [ItemID]) -> JSONObject {
    members.isEmpty ? [:] : [field: .array(members.map { .string($0.rawValue) })]
  }
}

extension Board {
  /// A card's labels or assignees, without those that are archived or gone.
  public func members(of roster: Roster, on card: Item) -> [Item] {
    card.members(of: roster).filter { parent(of: $0) == roster.root }.compactMap { self[$0] }
  }
}
