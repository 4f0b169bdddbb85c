import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

// An op's `base` is the `position` that a person was looking at. The op is refused if it would
// overwrite what someone else has done since. With no `base` it conflicts with nothing.

extension BoardClient {
  /// Lands the items as one block. It also ends this client's drag.
  @discardableResult
  public func drop(_ items: [DropItem], at destination: Destination, base: Position? = nil)
    -> Receipt
  {
    submit(.drop(Drop(items, to: destination)), base: base)
  }

  /// Lands the items and edits each, in one event. With no destination, moved items stay put.
  @discardableResult
  public func drop(
    _ items: [DropItem], at destination: Destination?, applying edit: Patch, base: Position? = nil
  ) -> Receipt {
    submit(.drop(Drop(items, to: destination, edit: edit)), base: base)
  }

  @discardableResult
  public func move(_ items: [ItemID], to destination: Destination, base: Position? = nil) -> Receipt
  {
    drop(items.map { .move($0) }, at: destination, base: base)
  }

  /// Sets fields, where `null` clears one, and adds ids to or removes them from sets.
  @discardableResult
  public func edit(
    _ item: ItemID, fields: JSONObject = [:], adding: JSONObject = [:], removing: JSONObject = [:],
    base: Position? = nil
  ) -> Receipt {
    submit(.edit(Edit(item, fields: fields, add: adding, remove: removing)), base: base)
  }

  /// Edits up to 1,000 items in one event. Each is taken or refused by itself.
  @discardableResult
  public func edit(_ items: [ItemID], _ patch: Patch, base: Position? = nil) -> Receipt {
    submit(.edit(Edit(items, patch)), base: base)
  }

  /// Edits any number of items, in as few ops as this server allows.
  package func editAll(_ items: [ItemID], _ patch: Patch, base: Position? = nil) -> [Receipt] {
    let state = state
    guard state.features.contains(.editMany) else {
      return items.map { id in
        guard !patch.merge.isEmpty else { return edit([id], patch, base: base) }
        // Custom fields then go whole, and must not overwrite one that changes meanwhile.
        var whole = Patch(fields: patch.fields, add: patch.add, remove: patch.remove)
        whole.fields["custom"] =
          patch.applied(to: state.board[id] ?? Item()).fields["custom"] ?? .null
        return edit([id], whole, base: base ?? state.position)
      }
    }
    return stride(from: 0, to: items.count, by: Limits.dropItems).map {
      edit(Array(items[$0...].prefix(Limits.dropItems)), patch, base: base)
    }
  }

  /// Deletes archived items for good, or cancels placeholders.
  @discardableResult
  public func delete(_ items: [ItemID], base: Position? = nil) -> Receipt {
    submit(.delete(items), base: base)
  }

  /// Adds a comment, in Markdown, under this client's name.
  @discardableResult
  public func comment(on card: ItemID, _ text: String) -> Receipt {
    submit(.comment(on: card, text), base: nil)
  }

  /// Replaces the text of a comment that this account, or a guest of this name, wrote.
  @discardableResult
  public func editComment(_ id: Int, on card: ItemID, _ text: String) -> Receipt {
    submit(.editComment(card, id: id, text), base: nil)
  }

  /// Puts one of a person's dots on a card, takes one off, or with both moves it.
  @discardableResult
  public func vote(as person: ItemID, on card: ItemID? = nil, off other: ItemID? = nil) -> Receipt {
    submit(.vote(Vote(by: person, on: card, off: other)), base: nil)
  }

  /// Removes a comment for good.
  @discardableResult
  public func removeComment(_ id: Int, from card: ItemID) -> Receipt {
    submit(.uncomment(card, id: id), base: nil)
  }

  /// Undoes an earlier op of this client. To redo it, undo the undo.
  @discardableResult
  public func undo(_ op: String) -> Receipt { submit(.undo(op), base: nil) }
}
