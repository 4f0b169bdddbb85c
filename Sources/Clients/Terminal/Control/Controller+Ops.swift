import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol

extension Controller {
  mutating func drop(_ items: [DropItem], at destination: Destination) {
    note(client.drop(items, at: destination, base: scene.live.position), as: .drop(at: destination))
  }

  mutating func move(_ items: [ItemID], to destination: Destination) {
    drop(items.map { .move($0) }, at: destination)
  }

  /// - Parameter base: where the board stood when the edit began, if not just now.
  mutating func edit(_ item: ItemID, fields: JSONObject, base: Position? = nil) {
    let receipt = client.edit(item, fields: fields, base: base ?? scene.live.position)
    note(receipt, as: .edit(item, fields: fields))
  }

  /// - Parameter deed: `undo` or `redo`.
  mutating func undo(_ action: UndoHistory.Action) {
    let ops = history.takeTargets(of: action)
    guard !ops.isEmpty else {
      scene.notice = Span("There is nothing to \(action == .redo ? "redo" : "undo").", .dim)
      return
    }
    asOneStep { for op in ops { $0.note($0.client.undo(op), as: action) } }
    scene.notice = Span(action == .undo ? "Undone. Press U to redo." : "Redone.")
  }

  /// Makes ops that one undo takes back together.
  mutating func asOneStep(_ body: (inout Controller) -> Void) {
    history.isGrouping = true
    body(&self)
    history.isGrouping = false
    refresh()
  }

  /// Shows an op that has just been made, and remembers it until its answer.
  mutating func note(_ receipt: Receipt, as action: UndoHistory.Action) {
    guard let op = receipt.op else {
      return complain("That is too much to send at once.", about: action)
    }
    history.record(op, as: action)
    if !history.isGrouping { refresh() }
    guard case .drop(let destination) = action, let first = receipt.items.first else { return }
    scene.focus(on: first)
    let what = scene.board.name(of: receipt.items)
    if destination.container == .archive {
      scene.notice = Span("Archived \(what). Press u to undo.")
    } else if scene.board[first]?.kind == .card, scene.layout.isFiltered, scene.focus != first {
      scene.notice = Span("The filter hides \(what).")
    }
  }
}
