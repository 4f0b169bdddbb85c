import LiftboardClient
import LiftboardCore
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
  mutating func undo(_ deed: Journal.Deed) {
    let ops = journal.takeTargets(of: deed)
    guard !ops.isEmpty else {
      scene.notice = Span("There is nothing to \(deed == .redo ? "redo" : "undo").", .dim)
      return
    }
    asOneStep { for op in ops { $0.note($0.client.undo(op), as: deed) } }
    scene.notice = Span(deed == .undo ? "Undone. Press U to redo." : "Redone.")
  }

  /// Makes ops that one undo takes back together.
  mutating func asOneStep(_ body: (inout Controller) -> Void) {
    journal.isGrouping = true
    body(&self)
    journal.isGrouping = false
    refresh()
  }

  /// Shows an op that has just been made, and remembers it until its answer.
  mutating func note(_ receipt: Receipt, as deed: Journal.Deed) {
    guard let op = receipt.op else {
      return complain("That is too much to send at once.", about: deed)
    }
    journal.record(op, as: deed)
    if !journal.isGrouping { refresh() }
    guard case .drop(let destination) = deed, let first = receipt.items.first else { return }
    scene.focus(on: first)
    let what = scene.board.name(of: receipt.items)
    if destination.container == .archive {
      scene.notice = Span("Archived \(what). Press u to undo.")
    } else if scene.board[first]?.kind == .card, scene.outline.isFiltered, scene.focus != first {
      scene.notice = Span("The filter hides \(what).")
    }
  }
}
