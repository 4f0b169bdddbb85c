import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct DropEditTests {
  let story = Story()
  let friday = Patch(fields: ["due": "2027-03-05"])

  //   Ana                   Ben
  //   lifts a               lifts a
  //   drops it on her lane
  //                         drops it on his lane, and is told
  @Test func theFirstOfTwoLanesWins() {
    let seen = story.seq
    let anas = drop(.ana, "a", Patch(add: ["assignees": ["ana"]]), base: seen)
    #expect(
      story.entries[anas.id]?.event.changes == [
        .put("a", fields: ["assignees": ["ana"]]), .place(["a"], in: "todo", after: nil),
      ])
    #expect(drop(.ben, "a", Patch(add: ["assignees": ["ben"]]), base: seen).reasons == [.moved])
    #expect(drop(.ben, "a", Patch(add: ["assignees": ["ana"]]), base: seen).seq == anas.seq)
    #expect(story["a", "assignees"] == ["ana"])
  }

  @Test func anItemIsPlacedAndEditedOrNeither() {
    let seen = story.seq
    story.edit(.ben, "a", ["due": "2027-01-01"])
    #expect(drop(.ana, "a", friday, in: "doing", base: seen).reasons == [.edited])
    story.edit(.ben, "doing", ["limit": 0])
    #expect(drop(.ana, "b", friday, in: "doing").reasons == [.full])
    #expect(story["todo"] == ["a", "b", "c"] && story["b", "due"] == nil)
  }

  @Test func aLockedListLetsItsCardsBeEditedWhereTheyStand() {
    story.edit(.ben, "todo", ["locked": true])
    #expect(drop(.ana, "b", friday).status == .done)
    #expect(story["todo"] == ["a", "b", "c"] && story["b", "due"] == "2027-03-05")
  }

  @Test func oneUndoTakesBackBothUnlessSomeoneHasMovedItSince() {
    let first = drop(.ana, "a", friday, in: "doing")
    let undone = story.undo(.ana, first)
    #expect(story["todo"] == ["a", "b", "c"] && story["a", "due"] == nil)
    let redone = story.undo(.ana, undone)
    #expect(story["doing"] == ["a"] && story["a", "due"] == "2027-03-05")
    story.move(.ben, "a", to: "done")
    #expect(story.undo(.ana, redone).reasons == [.moved])
    #expect(story["a", "due"] == "2027-03-05")
  }

  @Test func whatADropMakesIsEditedToo() {
    let items: [DropItem] = [.card("n"), .copy("a", as: "m"), .file("p")]
    story.act(.ana, .drop(Drop(items, to: Destination(in: "doing"), edit: friday)))
    #expect(
      ["n", "m", "p", "a"].map { story[$0, "due"] } == ["2027-03-05", "2027-03-05", nil, nil])
  }

  @Test func aDragWithOnlyAnEditProposesAMove() {
    var drag = DragState()
    (drag.lifted, drag.edit) = ([.init("a", at: story.seq)], friday)
    #expect(story.coordinator(for: .ana).propose(drag) == Proposal(.move, .unspecified))
    story.move(.ben, "a", to: "done")
    #expect(story.coordinator(for: .ana).propose(drag).operation == .forbidden)
  }

  private func drop(
    _ person: Person, _ item: ItemID, _ edit: Patch, in list: ItemID? = nil, base: Int? = nil
  ) -> OpResult {
    let drop = Drop([.move(item)], to: list.map { Destination(in: $0) }, edit: edit)
    return story.act(person, .drop(drop), base: base)
  }
}
