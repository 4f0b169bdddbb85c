import LiftboardCore
import LiftboardJSON
import LiftboardQuery
import Testing

@Suite struct ScriptQueryTests {
  private let cards: [ItemID] = ["a", "sub", "b", "c"]
  private var board = Board(title: "")

  init() {
    let items: [(ItemID, ItemID, JSONObject)] = [
      ("bug", .labels, ["kind": "label", "title": "Bug"]),
      ("todo", .board, ["kind": "list", "title": "To do"]),
      ("done", .board, ["kind": "list", "title": "Done"]),
      ("a", "todo", ["title": "Try -x", "number": 1, "labels": ["bug"]]),
      ("sub", "a", ["title": "list:done", "number": 2]),
      ("b", "todo", ["title": "due:soon", "number": 3, "done": true]),
      ("c", "done", ["title": "After #1", "number": 4]),
    ]
    for (id, container, fields) in items {
      board.apply(.put(id, fields: fields))
      board.apply(.place([id], in: container, after: nil))
    }
  }

  private func query(_ text: String) throws -> Query {
    try Query(text, on: board, me: nil, now: LocalTime(unixSeconds: 0))
  }

  @Test(arguments: [
    ("list:\"to do\"", "a sub b"), ("-list:done is:open", "a sub"), ("list:done|is:done", "b c"),
    ("done:yes", "b"), ("-#bug|3", "sub c"), ("#1", "a c"), ("\"-x\"", "a"), ("-try", "sub b c"),
    ("\"list:done\"", "sub"), ("-\"after #1\"", "a sub b"), ("", "a sub b c"),
  ])
  func aQueryHasListsDoneAndNegation(text: String, ids: String) throws {
    let found = cards.filter(try query(text).matches)
    #expect(found.map(\.rawValue).joined(separator: " ") == ids)
  }

  @Test(arguments: ["list:doing", "is:closed", "#bug|idea", "-@ana", "due:overdeu"])
  func aTermThatNamesNothingIsAMistake(text: String) {
    #expect(throws: Query.Mistake.self) { try query(text) }
  }

  @Test func aFiltersWrongDateIsAMistakeUnlessACardHasIt() throws {
    let now = LocalTime(unixSeconds: 0)
    try Filter("due:soon").checkDates(on: board, now: now)
    #expect(throws: Query.Mistake.self) {
      try Filter("due:today|overdeu").checkDates(on: board, now: now)
    }
  }
}
