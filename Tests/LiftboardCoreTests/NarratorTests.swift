import LiftboardCore
import Testing

@Suite struct NarratorTests {
  let story = Story()

  init() {
    story.edit(.setup, "todo", ["title": "To do"])
    story.edit(.setup, "done", ["title": "Done"])
  }

  @Test func itTellsEachKindOfDrop() {
    story.add("sub", to: "a")
    #expect(story.told(story.move(.ana, "a", to: "done")) == "moved “a” from “To do” to “Done”")
    #expect(story.told(story.move(.ana, "b", to: "todo")) == "reordered “b” in “To do”")
    #expect(
      story.told(story.drop(.ana, [.copy("a", as: "2")], in: "todo")) == "copied “a” to “To do”")
    let archiving = story.drop(.ana, [.move("x"), .move("y")], in: .archive)
    #expect(story.told(archiving) == "archived “x” and 1 more")
    #expect(story.told(story.move(.ana, "x", to: "done")) == "restored “x” to “Done”")
  }

  @Test func whatWasDeletedHasNoTitle() {
    let renaming = story.edit(.ana, "a", ["title": "Secret"])
    #expect(story.told(renaming) == "renamed “a” to “Secret”")
    story.move(.ana, "a", to: .archive)
    story.act(.ana, .delete(["a"]))
    #expect(story.told(renaming) == "changed the title of a deleted item")
  }
}
