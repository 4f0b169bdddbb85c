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
    case .destinations:
      return lists(in: scene)
    case .places:
      let cards = query.text.trimmed.isEmpty ? [] : board.subtree(.board)
      return lists(in: scene)
        + cards.compactMap { id in
          guard let card = board[id], card.kind == .card else { return nil }
          let number = card.shownNumber ?? ""
          return Row(
            choice: .item(id), mark: Span("• ", .dim), title: Span(card.shownTitle), note: number,
            number: number)
        }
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
        .map { role, ability in
          scene.links[role]?.isForAccount == true
            ? Row(choice: .link(role), title: Span("address"), note: "opens only for members")
            : Row(choice: .link(role), title: Span(role.rawValue), note: ability)
        }
      let deleting = Row(choice: .deleteBoard, title: Span("delete this board", .bad))
      return links + (scene.live.role == .owner ? [deleting] : [])
    case .inbox:
      return (scene.inbox.notices ?? []).map {
        Row(
          choice: .notice($0.id), mark: Span($0.isRead ? "  " : "● ", .accent),
          title: Span($0.text, $0.isRead ? .dim : .plain), note: $0.boardTitle)
      }
    }
  }

  private func lists(in scene: Scene) -> [Row] {
    scene.layout.columns.map {
      Row(
        choice: .item($0.list), title: Span(scene.board[$0.list]?.shownTitle ?? "", .bold),
        note: scene.board.childCount(of: $0.list).counting("card"))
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
