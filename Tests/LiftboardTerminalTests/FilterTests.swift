import LiftboardCore
import LiftboardJSON
import LiftboardQuery
import Testing

@testable import LiftboardTerminal

@Suite struct FilterTests {
  /// A Wednesday, in whichever time zone the tests run.
  private let now: LocalTime
  private var board = Board(title: "Launch")

  init() throws {
    now = try #require(LocalTime(local: "2027-03-31 12:00"))
    board.add("todo", to: .board, ["kind": "list"])
    board.add("bug", to: .labels, ["kind": "label", "title": "Bug"])
    board.add("big", to: .labels, ["kind": "label", "title": "Big bug"])
    board.add("zoe", to: .people, ["kind": "person", "title": "Zoë"])
    board.add("late", to: "todo", ["title": "Café menu", "due": "2027-03-30", "labels": ["bug"]])
    board.add("done", to: "todo", ["title": "Fix #12", "due": "2027-03-30", "done": true])
    board.add("today", to: "todo", ["due": "2027-03-31", "labels": ["big"], "assignees": ["zoe"]])
    board.add("soon", to: "todo", ["description": "The menu of the CAFE", "due": "2027-04-07"])
    board.add("parent", to: "todo")
    board.add("child", to: "parent", ["custom": ["Team": "Payments"]])
  }

  @Test(arguments: [
    ("menu cafe", ["late", "soon"]), ("\"cafe menu\"", ["late"]),
    ("payments", ["parent", "child"]),
    ("#bug", ["late"]), ("#bu", ["late", "today"]), ("#\"big bug\"", ["today"]), ("#12", ["done"]),
    ("@ZOE", ["today"]), ("@me #bug", []), ("@me", ["today"]),
    ("due:overdue", ["late"]), ("due:today", ["today"]), ("due:week", ["today", "soon"]),
    ("due:none", ["parent", "child"]), ("due:2027-03-30", ["late", "done"]),
  ])
  func aFilterShowsTheCardsThatMeetEveryTerm(text: String, shown: [String]) {
    let layout = BoardLayout(board, showing: Filter(text).matcher(on: board, me: "zoe", now: now))
    #expect(layout.columns[0].entries.map(\.id.rawValue) == shown)
  }

  @Test(arguments: [
    ("today", "2027-03-31"), ("Tomorrow", "2027-04-01"), ("+30", "2027-04-30"),
    ("fri", "2027-04-02"),
    ("wednesday", "2027-04-07"), (" 2028-02-29 ", "2028-02-29"),
    ("2027-04-01 9:30", "2027-04-01 09:30"),
    ("2027-02-29", nil), ("2027-04-01 25:00", nil), ("03/04/2027", nil), ("+-1", nil),
  ])
  func aDueDateIsTypedAsPeopleSayIt(typed: String, shown: String?) {
    #expect(Due(typed: typed, now: now)?.description == shown)
  }

  @Test(arguments: [
    "2027-03-01T09:30:00Z", "2027-03-01T15:00:00.25+05:30", "2027-02-28t23:30:00-10:00",
  ])
  func anInstantIsTheSameInAnyOffset(text: String) {
    #expect(Due(typed: text, now: now)?.field == "2027-03-01T09:30:00Z")
  }
}
