import LiftboardCore
import LiftboardJSON
import Testing

@Suite("Rule 1: what refuses a whole op") struct WholeOpTests {
  let story = Story()

  @Test func aViewerChangesNothing() {
    let drop = Drop([.move("a"), .move("b")], to: Destination(in: "done"))
    #expect(story.act(.ana, .drop(drop), as: .viewer).reasons == [.readOnly, .readOnly])
    #expect(story["todo"] == ["a", "b", "c"])
  }

  @Test func aBaseInTheFutureOrOnALostHistoryIsStale() {
    #expect(story.move(.ana, "a", to: "done", base: story.seq + 1).reasons == [.stale])
    #expect(story.act(.ana, .delete(["a"]), base: 1, history: "lost").reasons == [.stale])
  }

  @Test func aDestinationThatIsUnknownOrArchivedIsGone() {
    story.move(.ben, "done", to: .archive)
    for container: ItemID in ["nowhere", "done", "x"] {
      #expect(story.move(.ana, "a", to: container).reasons == [.destinationGone])
    }
    #expect(story.move(.ana, "a", to: .archive).status == .done)
  }

  @Test func nothingEntersOrIsReorderedInALockedList() {
    story.edit(.ben, "done", ["locked": true])
    #expect(story.move(.ana, "a", to: "done").reasons == [.locked])
    #expect(story.move(.ana, "a", to: "x").reasons == [.locked])
    #expect(story.move(.ana, "x", to: "done").reasons == [.locked])
  }
}

@Suite("Rule 2: a drop that changes nothing") struct StandstillTests {
  let story = Story()

  @Test func isDoneWithNoEvent() {
    let seq = story.seq
    let result = story.drop(.ana, [.move("b"), .move("c")], in: "todo", after: .item("a"))
    #expect(result.status == .done && result.seq == seq && story.seq == seq)
  }

  // Ana lifts a   | Ben lifts a
  // Ana archives  |
  //               | Ben archives, and has nothing to be told
  @Test func isNoConflict() {
    let seen = story.seq
    story.move(.ana, "a", to: .archive)
    story.move(.ana, "b", to: .archive)
    #expect(story.move(.ben, "a", to: .archive, base: seen).status == .done)
    #expect(story[.archive] == ["a", "b"])
  }
}

@Suite("Rule 3: what refuses one item") struct ItemTests {
  let story = Story()

  @Test func theOthersStillLand() {
    let result = story.drop(.ana, [.move("a"), .move("nothing"), .card("b")], in: "doing")
    #expect(result.status == .partial && result.reasons == [.gone, .exists])
    #expect(result.refusals.map(\.item) == ["nothing", "b"])
    #expect(story["doing"] == ["a"])
  }

  @Test func anIdIsNeverUsedTwice() {
    story.move(.ana, "a", to: .archive)
    story.act(.ana, .delete(["a"]))
    #expect(story.drop(.ana, [.card("a")], in: "todo").reasons == [.exists])
    #expect(story.drop(.ana, [.copy("b", as: "a")], in: "todo").reasons == [.exists])
  }

  @Test(arguments: [
    (DropItem.move("doing"), "todo" as ItemID), (.move("a"), .board), (.move("p"), .archive),
    (.file("q"), .board), (.move("a"), "p"), (.copy("p", as: "q"), "todo"), (.move("a"), .labels),
    (.move(.board), .archive), (.move(.archive), .board),
  ])
  func eachKindHasItsPlaces(item: DropItem, container: ItemID) {
    story.drop(.ana, [.file("p")], in: "doing")
    #expect(story.drop(.ana, [item], in: container).reasons == [.misfit])
  }

  @Test func aLockHoldsCardsButNotTheListOrInTheArchive() {
    story.add("sub", to: "x")
    story.edit(.ben, "done", ["locked": true])
    #expect(story.move(.ana, "sub", to: "todo").reasons == [.locked])
    #expect(story.drop(.ana, [.copy("x", as: "x2")], in: "todo").status == .done)
    #expect(story.move(.ana, "done", to: .archive).status == .done)
    #expect(story.move(.ana, "x", to: "todo").status == .done)
  }

  // Ana lifts a        | Ben lifts a
  // Ana drops in doing |
  //                    | Ben drops in done, and is told
  //                    | Ben moves it anyway
  @Test func theFirstDropWins() {
    let seen = story.seq
    story.move(.ana, "a", to: "doing", base: seen)
    let lost = story.drop(.ben, [.move("a", lifted: seen)], in: "done", base: story.seq)
    #expect(lost.status == .refused && lost.reasons == [.moved])
    #expect(lost.refusals.first?.by?.name == "Ana")
    #expect(story.move(.ben, "a", to: "done", base: story.seq).status == .done)
  }

  @Test func ownEarlierMovesNeverConflictNorHideAnothers() {
    let seen = story.seq
    story.move(.ana, "a", to: "doing", base: seen)
    #expect(story.move(.ana, "a", to: "done", base: seen).status == .done)
    story.move(.ben, "a", to: "todo")
    story.move(.ana, "a", to: "doing")
    #expect(story.move(.ana, "a", to: "done", base: seen).reasons == [.moved])
  }

  @Test func archivingAListConflictsWithItsCardsButMovingItDoesNot() {
    let seen = story.seq
    story.move(.ben, "todo", to: .board)
    #expect(story.move(.ana, "a", to: "doing", base: seen).status == .done)
    story.move(.ben, "todo", to: .archive)
    #expect(story.move(.ana, "b", to: "doing", base: seen).reasons == [.moved])
  }

  @Test func copiesAndEditsNeverConflictWithMoves() {
    let seen = story.seq
    story.move(.ben, "a", to: "done")
    #expect(story.drop(.ana, [.copy("a", as: "a2")], in: "doing", base: seen).status == .done)
    #expect(story.edit(.ana, "a", ["title": "New"], base: seen).status == .done)
  }

  // Ana puts a into b | Ben puts b into a
  @Test func twoNestingsMakeNoCycle() {
    let seen = story.seq
    story.move(.ana, "a", to: "b", base: seen)
    #expect(story.move(.ben, "b", to: "a", base: seen).reasons == [.cycle])
    #expect(story.move(.ben, "c", to: "c").reasons == [.cycle])
  }

  @Test func cardsGoFourLevelsDeepAndAPlaceholderIsNoLevel() {
    story.add("2", to: "a")
    story.add("3", to: "2")
    story.add("under-b", to: "b")
    #expect(story.move(.ana, "b", to: "3").reasons == [.tooDeep])
    #expect(story.drop(.ana, [.copy("b", as: "b2")], in: "3").reasons == [.tooDeep])
    #expect(story.move(.ana, "c", to: "3").status == .done)
    #expect(story.drop(.ana, [.card("5"), .file("p")], in: "c").reasons == [.tooDeep])
    #expect(story["c"] == ["p"])
  }

  @Test func aListTakesOnlyWhatItAccepts() {
    story.drop(.ana, [.file("photo", "image/png")], in: "todo")
    story.fulfil("photo")
    story.edit(.ben, "doing", ["accepts": ["image/*"]])
    let items: [DropItem] = [
      .move("a"), .file("notes"), .card("link", from: "text/uri-list"), .move("photo"),
      .file("scan", "IMAGE/JPEG; quality=1"),
    ]
    #expect(
      story.drop(.ana, items, in: "doing").reasons == [.unaccepted, .unaccepted, .unaccepted])
    #expect(story["doing"] == ["photo", "scan"])
    #expect(story.move(.ana, "a", to: "photo").status == .done)
  }

  @Test func aListForAnyFileTakesNoPlainCard() {
    story.edit(.ben, "doing", ["accepts": [.string(MediaType.anyFile.rawValue)]])
    let result = story.drop(.ana, [.move("a"), .file("notes")], in: "doing")
    #expect(result.refusals.map(\.item) == ["a"] && story["doing"] == ["notes"])
  }

  @Test func aUniqueListTakesOneCardOfEachOrigin() {
    story.edit(.ben, "doing", ["unique": true])
    let copies: [DropItem] = [.copy("a", as: "a2"), .copy("a", as: "a3")]
    #expect(story.drop(.ana, copies, in: "doing").reasons == [.duplicate])
    #expect(story.move(.ana, "a", to: "doing").reasons == [.duplicate])
    #expect(story.drop(.ana, [.copy("a2", as: "a4")], in: "doing").reasons == [.duplicate])
    story.move(.ana, "a2", to: "done")
    #expect(story.move(.ana, "a", to: "doing").status == .done)
  }

  @Test func aCardUnderAnotherMovedCardTravelsWithIt() {
    story.add("sub", to: "a")
    #expect(story.drop(.ana, [.move("sub"), .move("a")], in: "doing").status == .done)
    #expect(story["doing"] == ["a"] && story["a"] == ["sub"])
  }

  @Test func aCopyHasSubcardsButNoPlaceholders() throws {
    story.drop(.ana, [.card("sub"), .file("p")], in: "a")
    story.drop(.ana, [.copy("a", as: "a2")], in: "doing")
    let subcard = try #require(story["a2"].first)
    #expect(story["a2"].count == 1 && subcard != "sub")
    #expect(story[subcard, "title"] == "sub" && story["a2", "origin"] == "a")
  }
}

@Suite("Rule 4: limits") struct LimitTests {
  let story = Story()

  init() { story.edit(.setup, "done", ["limit": 3]) }

  @Test func aBlockThatDoesNotFitIsRefusedWhole() {
    #expect(story.drop(.ana, [.move("a"), .move("b")], in: "done").reasons == [.full, .full])
    #expect(story["done"] == ["x", "y"])
  }

  @Test func aPlaceholderTakesTheLastPlace() {
    story.drop(.ana, [.file("p")], in: "done")
    #expect(story.move(.ben, "a", to: "done").reasons == [.full])
  }

  @Test func anOverfullListCanStillBeReordered() {
    story.edit(.ben, "done", ["limit": 1])
    #expect(story.move(.ana, "x", to: "done").status == .done)
    #expect(story["done"] == ["y", "x"])
  }

  @Test func copyingAgainAndAgainMeetsTheBoardsLimitOnText() {
    let text = JSON.string(String(repeating: "x", count: Limits.descriptionBytes))
    story.edit(.ana, "a", ["description": text])
    let most = Limits.boardTextBytes / Limits.descriptionBytes
    let results = (0..<most).map {
      story.drop(.ana, [.copy("a", as: ItemID(rawValue: "copy\($0)"))], in: "doing")
    }
    #expect(results.first?.status == .done && results.last?.reasons == [.tooLarge])
    #expect(story.edit(.ana, "b", ["description": text]).reasons == [.tooLarge])

    #expect(story.edit(.ana, "a", ["description": .null]).status == .done)
    #expect(story.edit(.ana, "b", ["description": text]).status == .done)
  }
}
