import LiftboardCore
import LiftboardJSON
import Testing

@Suite("Rule 6: edits") struct EditTests {
  let story = Story()

  // Ana begins to type | Ben begins to type
  // Ana saves          |
  //                    | Ben saves, and is told
  @Test func theSecondEditOfAFieldIsRefusedWhole() {
    let seen = story.seq
    story.edit(.ana, "a", ["title": "Ana's"], base: seen)
    let lost = story.edit(.ben, "a", ["title": "Ben's", "done": true], base: seen)
    #expect(lost.reasons == [.edited] && lost.refusals.first?.by?.name == "Ana")
    #expect(story["a", "title"] == "Ana's" && story["a", "done"] == nil)
  }

  @Test func otherFieldsAndEqualValuesLand() {
    let seen = story.seq
    story.edit(.ana, "a", ["done": true], base: seen)
    #expect(story.edit(.ben, "a", ["done": true, "title": "New"], base: seen).status == .done)
    #expect(story["a", "title"] == "New")
  }

  @Test func twoSpellingsOfAnAccentAreDifferentTexts() {
    story.edit(.ana, "a", ["title": "caf\u{E9}"])
    story.edit(.ana, "a", ["title": "cafe\u{301}"])
    #expect(story["a", "title"]?.string?.unicodeScalars.count == 5)
  }

  @Test func addingToASetNeverConflicts() {
    let seen = story.seq
    story.act(.ana, .edit(Edit("a", add: ["labels": ["red", "old"]])), base: seen)
    story.act(
      .ben, .edit(Edit("a", add: ["labels": ["blue", "red"]], remove: ["labels": ["old"]])),
      base: seen)
    #expect(story["a", "labels"] == ["red", "blue"])
  }

  @Test func aFieldMustBelongToTheItem() {
    #expect(story.edit(.ana, "a", ["limit": 1]).reasons == [.misfit])
    #expect(story.edit(.ana, "a", ["cover": "anothers-file"]).reasons == [.misfit])
    #expect(story.edit(.ana, "nothing", ["title": "New"]).reasons == [.gone])
  }
}

@Suite("Rule 7: deleting for good") struct DeleteTests {
  let story = Story()

  @Test func onlyWhatIsArchivedOrAPlaceholderCanGo() {
    story.drop(.ana, [.file("p")], in: "doing")
    story.move(.ana, "done", to: .archive)
    let result = story.act(.ana, .delete(["a", "p", "done", "x", .archive]))
    #expect(result.status == .partial && result.reasons == [.misfit, .misfit])
    #expect(!["p", "done", "x", "y"].contains(where: story.board.contains))
  }

  @Test func anothersWorkUnderItSavesIt() {
    story.add("sub", to: "a")
    story.drop(.ana, [.move("a"), .move("b")], in: .archive)
    let seen = story.seq
    story.edit(.ben, "sub", ["title": "Wanted"])
    story.move(.ben, "b", to: "todo")
    #expect(story.act(.ana, .delete(["a", "b"]), base: seen).reasons == [.edited, .moved])
  }
}

@Suite("Rule 8: undo") struct UndoTests {
  let story = Story()

  @Test func movesGoBackToTheirOwnPlacesAndAnUndoneUndoIsARedo() {
    let drop = story.drop(.ana, [.move("y"), .move("a"), .move("c")], in: "doing")
    let undo = story.undo(.ana, drop)
    #expect(story["todo"] == ["a", "b", "c"] && story["done"] == ["x", "y"])
    story.undo(.ana, undo)
    #expect(story["doing"] == ["y", "a", "c"])
  }

  @Test func itDoesNotOverwriteAnothersLaterWork() {
    let (move, edit) = (story.move(.ana, "a", to: "doing"), story.edit(.ana, "b", ["title": "1"]))
    let made = story.drop(.ana, [.card("n")], in: "doing")
    story.move(.ben, "a", to: "done")
    story.edit(.ben, "b", ["title": "2"])
    story.edit(.ben, "n", ["title": "Wanted"])
    #expect(
      [move, edit, made].flatMap { story.undo(.ana, $0).reasons } == [.moved, .edited, .edited])
  }

  @Test func aMoveOutOfAListThatIsNowArchivedGoesToTheArchive() {
    let move = story.move(.ana, "a", to: "doing")
    story.move(.ben, "todo", to: .archive)
    story.undo(.ana, move)
    #expect(story[.archive] == ["todo", "a"])
  }

  @Test func whatWasMadeIsArchivedCancelledOrDetached() {
    let made = story.drop(.ana, [.card("n"), .file("waiting"), .file("arrived")], in: "a")
    story.fulfil("arrived")
    #expect(story.undo(.ana, made).status == .done)
    #expect(story[.archive] == ["n"] && story["a"].isEmpty && story["a", "files"] == nil)
  }

  @Test func undoingALabelKeepsThoseThatOthersAdded() {
    let added = story.act(.ana, .edit(Edit("a", add: ["labels": ["red"]])))
    story.act(.ben, .edit(Edit("a", add: ["labels": ["blue"]])))
    story.undo(.ana, added)
    #expect(story["a", "labels"] == ["blue"])
  }

  @Test func aDeleteCannotBeUndone() {
    story.move(.ana, "a", to: .archive)
    #expect(story.undo(.ana, story.act(.ana, .delete(["a"]))).reasons == [.gone])
    #expect(story.act(.ana, .undo("never-sent")).reasons == [.gone])
  }
}

@Suite("Rule 9: comments") struct CommentTests {
  let story = Story()

  @Test func aCardCountsItsCommentsAndACopyHasNone() {
    let seen = story.seq
    let first = story.act(.ana, .comment(on: "a", "One"), base: seen)
    story.act(.ben, .comment(on: "a", "Two"), base: seen)
    story.drop(.ana, [.copy("a", as: "a2")], in: "doing")
    #expect(story["a", "comments"] == 2 && story["a2", "comments"] == nil)
    story.undo(.ana, first)
    #expect(story["a", "comments"] == 1)
    #expect(story.act(.ana, .uncomment("a", id: first.seq)).reasons == [.gone])
    #expect(story.act(.ana, .comment(on: "todo", "Three")).reasons == [.misfit])
  }
}
