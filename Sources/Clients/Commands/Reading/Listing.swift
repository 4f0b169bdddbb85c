import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// A board, or a part of it, as lines of text.
struct Listing {
  let board: Board
  let now: LocalTime

  func lines(of id: ItemID) -> [String] {
    guard let item = board[id] else { return [] }
    let parts: [[String]] =
      switch item.kind {
      case .board: [[item.shownTitle]] + board.children(of: id).map { tree($0, depth: 0) }
      case .list: [tree(id, depth: 0)]
      case _ where id.isRoot: [subtrees(of: id)]
      default: [[item.shownTitle], facts(of: item, id), item.markdown.shownLines, subtrees(of: id)]
      }
    return Array(parts.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  /// A card on each line.
  func table(of cards: [ItemID]) -> [String] {
    Output.table(
      cards.map { id in
        [
          board[id]?.shownNumber ?? "", board.list(around: id)?.shownTitle.fitted(to: 20) ?? "",
          tree(id, depth: 0)[0],
        ]
      })
  }

  private func facts(of item: Item, _ id: ItemID) -> [String] {
    let facts = [("id", id.rawValue), ("in", board.path(to: id))] + board.facts(of: item, at: now)
    return Output.table(facts.map { [$0, $1] })
  }

  private func subtrees(of id: ItemID, depth: Int = 0) -> [String] {
    board.children(of: id).flatMap { tree($0, depth: depth) }
  }

  private func tree(_ id: ItemID, depth: Int) -> [String] {
    guard let item = board[id] else { return [] }
    let (mark, notes): (String, [String]) =
      switch item.kind {
      case .list:
        ("", ["\(board.childCount(of: id))\(item.limit.map { "/\($0)" } ?? "")"] + item.rules)
      case .card: (item.isDone ? "✓ " : "• ", board.badges(of: id, at: now).map(\.text))
      case .placeholder: ("↑ ", ["uploading"])
      default: ("", [item.kind.rawValue])
      }
    let aside = notes.isEmpty ? "" : " (\(notes.joined(separator: ", ")))"
    let line = "".padded(to: 2 * depth) + mark + item.shownTitle + aside + "  [\(id)]"
    return [line] + subtrees(of: id, depth: depth + 1)
  }
}
