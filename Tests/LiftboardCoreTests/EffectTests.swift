import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct EffectTests {
  let story = Story()

  init() {
    story.edit(.setup, "todo", ["onLeave": ["add": ["labels": ["started", "old"]]]])
    story.edit(
      .setup, "done",
      [
        "onEnter": [
          "fields": ["done": true, "due": "+3"], "add": ["assignees": ["$me"]],
          "remove": ["labels": ["old"]],
        ]
      ])
  }

  @Test func leavingEnteringAndTheEditApplyInThatOrderAndOneUndoTakesThemBack() {
    let before = story.board["a"]
    let drop = Drop([.move("a")], to: Destination(in: "done"), edit: Patch(fields: ["done": false]))
    let result = story.act(.cleo, .drop(drop))
    #expect(story["a", "labels"] == ["started"] && story["a", "done"] == false)
    #expect(story["a", "due"] == "2027-03-04" && story["a", "assignees"] == ["account-c1"])
    #expect(story[.people] == ["account-c1"])
    story.edit(.setup, "todo", ["onEnter": ["fields": ["title": "An undo runs no effect"]]])
    story.undo(.cleo, result)
    #expect(story.board["a"] == before && story["todo"] == ["a", "b", "c"])
  }

  @Test func aGuestBecomesOnePersonOfTheBoard() throws {
    story.drop(.ana, [.move("a"), .move("b")], in: "done")
    story.drop(.ana, [.card("n")], in: "done")
    let person = try #require(story[.people].first)
    #expect(story[.people].count == 1 && story[person, "title"] == "Ana")
    for card: ItemID in ["a", "b", "n"] {
      #expect(story[card, "assignees"] == [.string(person.rawValue)])
    }
  }

  @Test func reorderingAndNestingEnterNoList() {
    story.drop(.ana, [.move("y")], in: "done", after: .top)
    story.drop(.ana, [.card("sub")], in: "x")
    #expect(story["y", "done"] == nil && story["sub", "done"] == nil && story[.people] == [])
  }

  @Test func effectsCauseNoRefusal() {
    let seen = story.seq
    story.edit(.ben, "a", ["due": "2027-01-01"])
    story.edit(.ben, "b", ["labels": .array((0..<Limits.setMembers).map { "l\($0)" })])
    #expect(story.drop(.ana, [.move("a"), .move("b")], in: "done", base: seen).status == .done)
    #expect(story["a", "due"] == "2027-03-04" && story["done"] == ["x", "y", "a", "b"])
  }

  @Test(arguments: [(28, "2027-03-03"), (20, "2027-03-04")])
  func daysCountFromThePersonsDateUnlessTheirClockIsWrong(february: Int, due: String) {
    var drop = Drop([.move("a")], to: Destination(in: "done"))
    drop.today = CalendarDay(year: 2027, month: 2, day: february)
    story.act(.ana, .drop(drop))
    #expect(story["a", "due"] == .string(due))
  }

  @Test func theProposalSaysWhatWouldHappen() {
    var drag = DragState()
    (drag.lifted, drag.destination) = ([.init("a", at: story.seq)], Destination(in: "done"))
    #expect(
      story.coordinator(for: .ana).propose(drag).effects
        == Patch(
          fields: ["done": true, "due": "+3"], add: ["labels": ["started"], "assignees": ["$me"]],
          remove: ["labels": ["old"]]))
    drag.destination = Destination(in: "todo")
    #expect(story.coordinator(for: .ana).propose(drag).effects == nil)
  }

  @Test(
    arguments: [
      ["fields": ["limit": 1]], ["fields": ["due": "+x"]], ["fields": ["onEnter": [:]]],
      ["remove": ["files": ["f"]]], ["done": true], ["add": ["labels": "red"]], "done",
    ] as [JSON])
  func whatNoCardCanTakeIsNoEffect(value: JSON) {
    #expect(throws: JSONError.self) { try Field.onEnter.validated(value) }
  }
}
