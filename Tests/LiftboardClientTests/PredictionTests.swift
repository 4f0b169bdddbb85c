import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import Testing

@Suite struct PredictionTests {
  @Test(arguments: try SharedVector.all(in: "predictions.json"))
  func anOpIsPredictedAsThePagePredictsIt(_ vector: SharedVector) throws {
    let before = try vector.file.required("snapshot", as: Snapshot.self).board
    var op: JSONObject = try vector.fields.required("op")
    op["id"] = "o2"
    var board = before
    let pending = board.predict(try Op(json: .object(op)).action)
    #expect(try pending == vector.fields.required("pending", as: [ItemID].self))

    let items: JSONObject = try vector.fields.required("items")
    let children: JSONObject = try vector.fields.required("children")
    for id in Set(before.ids).union(board.ids).union(items.map { ItemID(rawValue: $0.name) }) {
      let fields = items[id.rawValue].map(\.object) ?? before[id]?.fields
      #expect(board[id]?.fields == fields, "\(id)")
      let ids = try children.optional(id.rawValue, as: [ItemID].self) ?? before.children(of: id)
      #expect(board.children(of: id) == ids, "\(id)")
    }
  }
}
