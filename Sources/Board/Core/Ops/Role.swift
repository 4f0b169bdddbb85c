/// What a key may do. Each role may do all that the lesser ones may.
public struct Role: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  /// Reads.
  public static let viewer = Role(rawValue: "viewer")
  /// Also changes the board.
  public static let editor = Role(rawValue: "editor")
  /// Also reads and replaces keys.
  public static let owner = Role(rawValue: "owner")

  package static let all: [Role] = [.owner, .editor, .viewer]

  public var canEdit: Bool { self == .editor || self == .owner }

  package func includes(_ other: Role) -> Bool {
    self == other || self == .owner || other == .viewer
  }
}
