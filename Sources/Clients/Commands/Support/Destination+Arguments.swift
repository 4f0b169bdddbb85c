import LiftboardArguments
import LiftboardCore
import LiftboardDisplay

extension Destination {
  static let options = [
    Option("top", help: "Land first, not last."),
    Option("after", "ITEM", help: "Land behind this one."),
    Option("before", "ITEM", help: "Land in front of this one."),
  ]

  /// The place that an operand and the ``options`` name.
  init(_ place: String, _ arguments: Arguments, on board: Board) throws(Failure) {
    guard Self.options.count(where: { arguments.has($0.name) }) <= 1 else {
      throw Failure(.wrongUsage, "Give only one of --top, --after and --before.")
    }
    let container = try board.find(place, in: .place)
    func anchor(_ option: String) throws(Failure) -> ItemID? {
      guard let name = arguments[option] else { return nil }
      let scope = Scope(
        noun: "item in \(board.name(of: container))", root: container, isShallow: true)
      return try board.find(name, in: scope)
    }
    let after = try anchor("after").map(Anchor.item)
    self.init(
      in: container, after: arguments.has("top") ? .top : after, before: try anchor("before"))
  }
}
