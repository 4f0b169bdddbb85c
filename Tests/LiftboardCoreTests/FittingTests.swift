import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import Testing

@Suite struct FittingTests {
  @Test func kindsFitWhereTheVectorsSay() throws {
    let file = try vectors("fitting")
    let board = try file.required("snapshot", as: Snapshot.self).board
    let kinds: [String] = try file.required("kinds")
    for (container, expected) in try file.required("fitting", as: [ItemID: [String]].self) {
      let found = kinds.filter { board.fits(Item.Kind(rawValue: $0), in: container) }
      #expect(found == expected, "in \(container)")
    }
  }
}
