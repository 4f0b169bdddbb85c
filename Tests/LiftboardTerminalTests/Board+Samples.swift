import LiftboardCore
import LiftboardJSON

extension Board {
  /// Puts an item last. It is a card unless the fields say otherwise.
  mutating func add(_ id: ItemID, to container: ItemID, _ fields: JSONObject = [:]) {
    apply(.put(id, fields: ["kind": "card"]))
    apply(.put(id, fields: fields))
    apply(.place([id], in: container, after: lastChild(of: container)))
  }
}
