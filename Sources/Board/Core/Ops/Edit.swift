import LiftboardJSON

/// A change to one item's fields.
package struct Edit: Equatable, Sendable {
  package var item: ItemID
  /// New values, where `null` clears one.
  package var fields: JSONObject
  /// Members to add to each named set. Only an undo adds to `files`, and with whole entries.
  package var add: JSONObject
  /// The ids to take out of each named set.
  package var remove: JSONObject

  package init(
    _ item: ItemID, fields: JSONObject = [:], add: JSONObject = [:], remove: JSONObject = [:]
  ) {
    self.item = item
    self.fields = fields
    self.add = add
    self.remove = remove
  }
}
