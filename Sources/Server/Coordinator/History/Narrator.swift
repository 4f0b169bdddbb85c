import LiftboardCore
import LiftboardJSON

/// Puts the log into words. Items go by their present titles, so what has been deleted has none.
package struct Narrator {
  private let board: Board

  package init(board: Board) { self.board = board }

  package func activity(_ entry: LogEntry) -> Activity {
    let (text, items) = tell(entry)
    return Activity(
      seq: entry.event.seq, at: entry.event.at, name: entry.event.by.name,
      text: entry.cause == .undo ? "\(text), undoing an earlier change" : text,
      items: Array(items.lazy.filter(board.contains).prefix(10)))
  }

  private func tell(_ entry: LogEntry) -> (text: String, items: [ItemID]) {
    let changes = entry.event.changes
    if let comment = entry.event.comment {
      let verb = comment.text == nil ? "removed a comment from" : "commented on"
      return ("\(verb) \(name(comment.card))", [comment.card])
    }
    // A copy places its subcards too, and the drop's own block is the one that holds them all.
    let placings = changes.compactMap { change -> (ids: [ItemID], container: ItemID)? in
      if case .place(let ids, let container, _) = change { (ids, container) } else { nil }
    }
    let placed = Set(placings.flatMap(\.ids))
    if let (ids, container) = placings.first(where: { !placed.contains($0.container) }) {
      return (tellDrop(of: ids, in: container, entry), ids)
    }
    switch changes.first {
    case .put(let id, let fields) where entry.cause == .upload:
      return (
        fields["kind"] == nil ? "attached a file to \(name(id))" : "uploaded \(name(id))", [id]
      )
    case .put(let id, let fields):
      return (tellEdit(of: id, fields, entry), [id])
    case .remove where entry.cause == .expiry:
      return ("did not finish an upload", [])
    case .remove(let ids):
      return ("deleted \(ids.count == 1 ? "an item" : "\(ids.count) items") for good", [])
    case .place, nil:
      return ("changed the board", [])
    }
  }

  private func tellDrop(of ids: [ItemID], in container: ItemID, _ entry: LogEntry) -> String {
    let what = ids.count == 1 ? name(ids[0]) : "\(name(ids[0])) and \(ids.count - 1) more"
    if container == .archive { return "archived \(what)" }
    let origins = entry.reversal.compactMap { step -> ItemID? in
      if case .moveBack(_, let place) = step { place.container } else { nil }
    }
    guard let origin = origins.first else {
      switch container {
      case .board: return "added the list \(what)"
      case .labels: return "added the label \(what)"
      case .people: return "added the person \(what)"
      default:
        return "\(isCopy(ids[0], in: entry) ? "copied" : "added") \(what) to \(name(container))"
      }
    }
    if origin == .archive { return "restored \(what) to \(name(container))" }
    if origins.allSatisfy({ $0 == container }) { return "reordered \(what) in \(name(container))" }
    let source = origins.allSatisfy { $0 == origin } ? " from \(name(origin))" : ""
    return "moved \(what)\(source) to \(name(container))"
  }

  private func isCopy(_ id: ItemID, in entry: LogEntry) -> Bool {
    entry.event.changes.contains {
      if case .put(id, let fields) = $0 { fields["origin"] != nil } else { false }
    }
  }

  private func tellEdit(of id: ItemID, _ fields: JSONObject, _ entry: LogEntry) -> String {
    guard fields.count == 1, case (let field, let value) = fields[0] else {
      return "edited \(name(id))"
    }
    switch (field, value) {
    case ("title", .string(let title)) where board.contains(id):
      let old = entry.reversal.lazy.compactMap { step -> String? in
        if case .revert(let edit) = step { edit.fields["title"]?.string } else { nil }
      }
      return "renamed \(old.first.map(\.quoted) ?? "an item") to \(title.quoted)"
    case ("done", _): return "marked \(name(id)) as \(value == true ? "done" : "not done")"
    case ("due", .string(let due)): return "made \(name(id)) due on \(due.prefix(10))"
    case ("locked", _): return "\(value == true ? "locked" : "unlocked") \(name(id))"
    case ("files", _): return "removed a file from \(name(id))"
    default:
      let noun = Self.nouns[field] ?? field
      return "\(value.isNull ? "cleared" : "changed") the \(noun) of \(name(id))"
    }
  }

  private static let nouns = [
    "due": "due date", "url": "link", "custom": "custom fields", "color": "colour",
    "template": "settings", "unique": "settings", "accepts": "settings",
  ]

  private func name(_ id: ItemID) -> String {
    id == .board ? "the board" : board[id]?.title.quoted ?? "a deleted item"
  }
}
