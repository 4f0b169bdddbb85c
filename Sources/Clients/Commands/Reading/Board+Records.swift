import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardQuery

extension Board {
  /// In the order in which they are shown.
  func cards(under root: ItemID) -> [ItemID] { subtree(root).filter { self[$0]?.kind == .card } }

  func list(around id: ItemID) -> Item? { listID(around: id).flatMap { self[$0] } }

  /// A card that a program can read by itself: it has names where the protocol has ids, and every
  /// member is always there.
  func record(of id: ItemID) -> JSONObject {
    let card = self[id] ?? Item()
    func text(_ value: String?) -> JSON { value.map(JSON.string) ?? .null }
    func names(_ roster: Roster) -> JSON {
      .array(members(of: roster, on: card).map { .string($0.shownTitle) })
    }
    let parent = parent(of: id).flatMap { self[$0]?.kind == .card ? $0 : nil }
    return [
      "id": text(id.rawValue), "number": card.fields["number"] ?? .null, "title": text(card.title),
      "list": text(list(around: id)?.title), "listId": text(listID(around: id)?.rawValue),
      "parent": text(parent?.rawValue), "archived": .bool(isArchived(id)),
      "done": .bool(card.isDone), "due": text(card.due), "labels": names(.labels),
      "assignees": names(.people), "url": text(card.url), "custom": card.fields["custom"] ?? [:],
      "description": text(card.markdown), "files": .array(card.files.map { .string($0.name) }),
      "comments": .int(card.commentCount), "votes": .int(card.voteCount),
    ]
  }

  private func listID(around id: ItemID) -> ItemID? {
    ancestors(of: id).first { self[$0]?.kind == .list }
  }
}
