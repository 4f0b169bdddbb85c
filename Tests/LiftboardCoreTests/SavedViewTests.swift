import LiftboardCore
import Testing

@Suite struct SavedViewTests {
  let story = Story()
  let view = DropItem.new("v", fields: ["kind": "view", "title": "Mine", "query": "view=table"])

  @Test func aViewLivesOnlyUnderItsOwnRoot() {
    #expect(story.drop(.ana, [view], in: "todo").reasons == [.misfit])
    #expect(story.drop(.ana, [view], in: .views).status == .done)
    #expect(story.move(.ana, "v", to: .archive).reasons == [.misfit])
    #expect(story.move(.ana, "a", to: .views).reasons == [.misfit])
    #expect(story.act(.ana, .delete(["v"])).status == .done)
  }

  @Test func undoingItsMakingDeletesIt() {
    story.undo(.ana, story.drop(.ana, [view], in: .views))
    #expect(!story.board.contains("v"))
  }
}
