import LiftboardQuery

extension Array {
  /// The elements with a name that has the text in it. Whole names come first, and then names that
  /// begin with it, so that “Ann” and Enter cannot take Joanna.
  func bestFirst(for typed: String, names: (Element) -> [String]) -> [Element] {
    guard !typed.isEmpty else { return self }
    let wanted = typed.folded
    var ranks: [[Element]] = [[], [], []]
    for element in self {
      let found = names(element).filter { $0.mentions(wanted) }.map(\.folded)
      guard !found.isEmpty else { continue }
      ranks[found.contains(wanted) ? 0 : found.contains { $0.hasPrefix(wanted) } ? 1 : 2].append(
        element)
    }
    return ranks.flatMap(\.self)
  }
}
