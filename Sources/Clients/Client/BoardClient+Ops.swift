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

  /// Removes a comment for good.
  @discardableResult
  public func removeComment(_ id: Int, from card: ItemID) -> Receipt {
    submit(.uncomment(card, id: id), base: nil)
  }

  /// Undoes an earlier op of this client. To redo it, undo the undo.
  @discardableResult
  public func undo(_ op: String) -> Receipt { submit(.undo(op), base: nil) }
}
