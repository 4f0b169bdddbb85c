import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

extension Menu {
  private static let switches: KeyValuePairs = [
    "locked": "no card leaves, enters or is reordered", "template": "a drag out of it is a copy",
    "unique": "no two copies of one card",
  ]
  private static let abilities: KeyValuePairs<Role, String> = [
    .viewer: "reads", .editor: "also changes the board", .owner: "also replaces links",
  ]

  func allRows(in scene: Scene) -> [Row] {
    let board = scene.board
    switch topic {
    case .roster(let roster, let cards):
      return rows(of: roster, in: scene) { member in
        let count = cards.count { board[$0]?.members(of: roster).contains(member) == true }
        return count == 0 ? "[ ] " : count == cards.count ? "[x] " : "[-] "
      }
    case .identity:
      return rows(of: .people, in: scene) { _ in "" }
    case .customFields(let card):
      return (board[card]?.customFields ?? []).map {
        Row(choice: .field($0), title: Span($0), note: $1)
      }
    case .rules(let id):
      let list = board[id] ?? Item()
      let limit = Row(
        choice: .field("limit"), mark: Span("    "), title: Span("limit"),
        note: list.limit?.counting("card") ?? "none")
      return [limit]
        + Self.switches.map { name, meaning in
          let mark = Span(list.fields[name] == true ? "[x] " : "[ ] ")
          return Row(choice: .field(name), mark: mark, title: Span(name), note: meaning)
        }
    case .archive:
      return board.children(of: .archive).reversed().compactMap { id in
        let count = board.childCount(of: id)
        return board[id].map {
          let note = $0.kind.rawValue + (count > 0 ? " with \(count.counting("card"))" : "")
          return Row(choice: .item(id), title: Span($0.shownTitle), note: note)
        }
      }
    case .links:
      let links = Self.abilities.filter { scene.links[$0.key] != nil }
        .map { Row(choice: .link($0), title: Span($0.rawValue), note: $1) }
      let deleting = Row(choice: .deleteBoard, title: Span("delete this board", .bad))
      return links + (scene.live.role == .owner ? [deleting] : [])
    }
  }

  private func rows(of roster: Roster, in scene: Scene, mark: (ItemID) -> String) -> [Row] {
    scene.board.children(of: roster.root).compactMap { id in
      scene.board[id].map {
        Row(
          choice: .item(id), mark: Span(mark(id)), title: Span($0.shownTitle, .named($0.color)),
          note: id == scene.me ? "you" : roster == .labels ? $0.color ?? "" : "")
      }
    }
  }
}
