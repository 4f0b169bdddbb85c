import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct InsertionTests {
  let here = Story()
  let there = Story()

  init() {
    there.add("sub", to: "a")
    there.drop(.setup, [.new("red", fields: ["kind": "label", "title": "Red"])], in: .labels)
    there.edit(.setup, "a", ["labels": ["red", "unknown"]])
    there.edit(.setup, "todo", ["onEnter": ["add": ["labels": ["red"], "assignees": ["$me"]]]])
  }

  private func insertion(of items: [ItemID], in container: ItemID) -> Insertion {
    let comments = ["a", "sub", "a"].map {
      Comment(id: 0, card: $0, author: "B", at: "", text: "Hm")
    }
    return Insertion(
      [Insertion.Block(items, to: Destination(in: container))], from: there.board,
      comments: comments
    ) { ItemID(rawValue: "new-\($0)") }
  }

  @Test func aWholeListLandsAsOneEventAndOneUndoTakesItAway() throws {
    let seq = here.seq
    let result = here.insert(insertion(of: ["todo"], in: .board))
    #expect(here.seq == seq + 1 && here.told(result) == "added the list “Untitled”")
    #expect(here["new-todo"] == ["new-a", "new-b", "new-c"] && here["new-a"] == ["new-sub"])
    #expect(["new-a", "new-b", "new-c", "new-sub"].map { here[$0, "number"] } == [6, 7, 8, 9])
    #expect(here["new-a", "labels"] == ["new-red"] && here["new-a", "comments"] == 2)
    #expect(here["new-todo", "onEnter"] == ["add": ["labels": ["new-red"], "assignees": ["$me"]]])

    #expect(here.undo(.ana, result).status == .done)
    #expect(here[.board] == ["todo", "doing", "done"] && here[.labels].isEmpty)
  }

  @Test func itsCommentsKeepTheirIDsOnceAnEarlierCardIsErased() throws {
    let before = here.state
    let result = here.insert(insertion(of: ["a"], in: "doing"))
    let entry = try #require(here.entries[result.id])
    var replayed = before
    replayed.apply(entry.forgetting(["new-a"]))
    #expect(replayed.conflicts.comments["new-sub"] == here.state.conflicts.comments["new-sub"])
    #expect(Set(here.state.conflicts.comments.values.joined()).count == 3)
  }

  @Test func allOfItIsRefusedIfAnyIs() {
    here.edit(.setup, "doing", ["limit": 1])
    for (card, parent) in [("2", "a"), ("3", "2")] as [(ItemID, ItemID)] {
      here.add(card, to: parent)
    }
    let before = here.board
    #expect(here.insert(insertion(of: ["a", "b"], in: "doing")).reasons == [.full, .full])
    #expect(here.insert(insertion(of: ["a"], in: "3")).reasons == [.tooDeep])
    #expect(here.insert(insertion(of: ["todo"], in: "todo")).reasons == [.misfit])
    #expect(here.board == before)
  }
}
