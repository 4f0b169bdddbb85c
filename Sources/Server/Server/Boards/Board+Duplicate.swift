import LiftboardCore
import LiftboardJSON

extension Board {
  /// A board with the same lists, cards, labels, people and views, and an empty archive. Like the
  /// copy of a card, it has no placeholders, comments, votes or repeats.
  func duplicate(titled title: String) -> Board {
    var copy = Board(title: title)
    for id in ids.filter({ $0.isRoot && $0 != .archive }).flatMap(subtree) {
      guard var fields = self[id]?.fields, self[id]?.kind != .placeholder else { continue }
      for name in ["comments", "votes", "repeat", "timer"] { fields[name] = nil }
      if id == .board { fields["title"] = .string(title) }
      copy.apply(.put(id, fields: fields))
      guard let parent = parent(of: id) else { continue }
      copy.apply(.place([id], in: parent, after: copy.lastChild(of: parent)))
    }
    return copy
  }
}
