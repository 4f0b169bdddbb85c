import LiftboardCore
import Testing

@Suite struct PlaceholderTests {
  let story = Story()

  @Test func itBecomesACardWhereItStandsThenWhateverBecameOfItsList() {
    story.drop(.ana, [.file("p", "image/png")], in: "todo")
    story.drop(.ben, [.move("p")], in: "done", after: .item("x"))
    story.edit(.ben, "done", ["locked": true, "limit": 1])
    story.fulfil("p")
    #expect(story["done"] == ["x", "p", "y"])
    #expect(story["p", "kind"] == "card" && story["p", "cover"] == "file-p")
    #expect(story["p", "size"] == nil)
  }

  @Test func itsArrivalIsNoPlacing() {
    story.drop(.ana, [.file("p")], in: "todo")
    let seen = story.seq
    story.fulfil("p")
    #expect(story.move(.ben, "p", to: "done", base: seen).status == .done)
  }

  @Test func inACardItIsAttachedAndIsTheCoverOnlyIfAsked() {
    story.drop(.ana, [.file("p", "image/png"), .file("q", "image/png", cover: true)], in: "a")
    story.fulfil("p")
    #expect(story["a", "cover"] == nil)
    story.fulfil("q")
    #expect(story["a", "cover"] == "file-q" && story["a"].isEmpty)
    #expect(story.board["a"]?.files.map(\.name) == ["p", "q"])

    story.act(.ana, .edit(Edit("a", remove: ["files": ["file-q"]])))
    #expect(story["a", "cover"] == nil)
  }
}
