/// The lists and labels that a new board can begin with.
public struct BoardTemplate: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let kanban = BoardTemplate(rawValue: "kanban")
  public static let sprint = BoardTemplate(rawValue: "sprint")
  public static let retrospective = BoardTemplate(rawValue: "retrospective")
}
