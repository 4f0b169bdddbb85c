import LiftboardCore
import Testing

@Suite("Rule 5: where a block lands") struct LandingTests {
  let story = Story()

  @Test func itLandsWholeAndInTheOrderSent() {
    story.drop(.ana, [.move("c"), .card("n"), .move("a")], in: "done", after: .item("x"))
    #expect(story["done"] == ["x", "c", "n", "a", "y"])
  }

  // Ana drops a between x and y | Ben drops b between x and y
  @Test(arguments: [(Destination.Anchor.item("x"), "y" as ItemID, 1), (.top, "x", 0)])
  func atOneGapTheFirstToArriveStaysFirst(after: Destination.Anchor, before: ItemID, gap: Int) {
    let seen = story.seq
    story.drop(.ana, [.move("a")], in: "done", after: after, before: before, base: seen)
    story.drop(.ben, [.move("b")], in: "done", after: after, before: before, base: seen)
    #expect(story["done"][gap...].starts(with: ["a", "b", before]))
  }

  @Test func itDoesNotPassItsOwnEarlierDrops() {
    let seen = story.seq
    story.drop(.ana, [.move("a")], in: "done", after: .top, base: seen)
    story.drop(.ana, [.move("b")], in: "done", after: .top, base: seen)
    #expect(story["done"] == ["b", "a", "x", "y"])
  }

  // Ana aims between a and b | Ben moves a to the end of the list
  @Test func anAnchorThatSomeoneMovedIsNotFollowed() {
    let seen = story.seq
    story.move(.ben, "a", to: "todo")
    story.drop(.ana, [.move("x")], in: "todo", after: .item("a"), before: "b", base: seen)
    #expect(story["todo"] == ["x", "b", "c", "a"])
  }

  @Test(arguments: [(1, ["b", "a", "c"] as [ItemID]), (99, ["b", "c", "a"])])
  func withNoAnchorTheIndexIsCountedWithoutTheBlock(index: Int, expected: [ItemID]) {
    story.drop(.ana, [.move("a")], in: "todo", after: .item("a"), before: "x", index: index)
    #expect(story["todo"] == expected)
  }

  @Test func withNothingElseItGoesToTheEnd() {
    story.drop(.ana, [.move("a")], in: "done", after: .item("nothing"))
    #expect(story["done"] == ["x", "y", "a"])
  }
}
