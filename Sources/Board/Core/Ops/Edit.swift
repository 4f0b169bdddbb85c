import LiftboardJSON

/// One change to the fields of several items, each of which is taken or refused by itself.
package struct Edit: Equatable, Sendable {
  package var items: [ItemID]
  package var patch: Patch

  package init(_ items: [ItemID], _ patch: Patch) {
    self.items = items
    self.patch = patch
  }

  package init(
    _ item: ItemID, fields: JSONObject = [:], add: JSONObject = [:], remove: JSONObject = [:]
  ) {
    self.init([item], Patch(fields: fields, add: add, remove: remove))
  }
}
