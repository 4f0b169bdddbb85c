import LiftboardCore
import LiftboardCrypto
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

  /// Undoes an earlier op of this client. To redo it, undo the undo.
  @discardableResult
  public func undo(_ op: String) -> Receipt { submit(.undo(op), base: nil) }
}

extension ItemID {
  /// An id for a new item, of 71 random bits.
  public static func random() -> ItemID { ItemID(rawValue: Secret.text(length: 12)) }
}

extension DropItem {
  /// A new card with a random id.
  public static func card(_ title: String, fields: JSONObject = [:], mediaType: MediaType? = nil)
    -> DropItem
  {
    var all: JSONObject = ["kind": "card", "title": .string(title)]
    all.merge(fields)
    return .new(.random(), fields: all, mediaType: mediaType)
  }

  /// A new list with a random id.
  public static func list(_ title: String, fields: JSONObject = [:]) -> DropItem {
    var all: JSONObject = ["kind": "list", "title": .string(title)]
    all.merge(fields)
    return .new(.random(), fields: all)
  }
}
