import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery
import Testing

@Suite struct QueryTests {
  @Test(arguments: try SharedVector.all(in: "filters.json"))
  func aQueryMatchesAsItDoesInThePage(_ vector: SharedVector) throws {
    var board = try vector.file.required("snapshot", as: Snapshot.self).board
    let cards = board.children(of: "todo")
    for card in cards {
      guard let due = board[card]?.fields["due"]?.string, due.hasPrefix("LOCAL ") else { continue }
      let time = try #require(LocalTime(local: String(due.dropFirst(6))))
      board.apply(.put(card, fields: ["due": .string(Due.instant(time).field)]))
    }
    let now: String = try vector.file.required("now")
    let matches = Filter(try vector.fields.required("query")).matcher(
      on: board, me: try vector.file.required("me", as: ItemID.self),
      now: try #require(LocalTime(local: now)))
    let expected: [ItemID] = try vector.fields.required("matches")
    #expect(cards.filter { board[$0].map(matches) == true } == expected)
  }

  @Test(arguments: [
    ("2028-02-28", 1, "2028-02-29"), ("2100-02-28", 1, "2100-03-01"),
    ("2027-12-31", 1, "2028-01-01"), ("1970-01-01", -1, "1969-12-31"),
    ("0001-01-31", 1, "0001-02-01"),
  ])
  func daysAreCountedByTheCalendar(start: String, days: Int, end: String) throws {
    let due = try #require(Due(typed: start, now: LocalTime(unixSeconds: 0)))
    #expect(due.day.adding(days: days).description == end)
  }
}
