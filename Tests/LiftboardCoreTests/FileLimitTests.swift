import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct FileLimitTests {
  let story = Story()

  private func ids(_ count: Int) -> [ItemID] { (0..<count).map { ItemID(rawValue: "p\($0)") } }

  /// Leaves `a` with one file, a subcard, and placeholders up to the limit.
  @discardableResult
  private func fillCard() -> OpResult {
    story.add("sub", to: "a")
    let result = story.drop(.ana, ids(Limits.cardFiles + 1).map { .file($0) }, in: "a")
    story.fulfil("p0")
    return result
  }

  @Test func placeholdersAndFilesCountTogether() {
    #expect(fillCard().refusals.map(\.message) == ["A card takes 250 files at most."])
    #expect(story.drop(.ana, [.file("more")], in: "a").reasons == [.tooLarge])
    #expect(story.drop(.ana, [.move("p9")], in: "a", after: .top).status == .done)
    #expect(story.drop(.ana, [.card("another")], in: "a").status == .done)
  }

  @Test func aListTakesAnyNumberOfFiles() {
    #expect(story.drop(.ana, ids(300).map { .file($0) }, in: "todo").status == .done)
  }

  @Test func aPlaceholderCannotBeMovedOrHoveredOntoAFullCard() {
    fillCard()
    story.drop(.ana, [.file("q")], in: "b")
    #expect(story.move(.ana, "q", to: "a").reasons == [.tooLarge])
    var drag = DragState()
    (drag.outside, drag.destination) = ([.unknown], Destination(in: "a"))
    #expect(story.coordinator(for: .ana).propose(drag).operation == .forbidden)
  }

  @Test func anUndoBringsNothingBackOntoAFullCard() {
    fillCard()
    let removal = story.act(.ana, .edit(Edit("a", remove: ["files": ["file-p0"]])))
    let move = story.move(.ana, "p1", to: "b")
    story.drop(.ben, [.file("q"), .file("r")], in: "a")
    #expect(story.undo(.ana, removal).reasons == [.tooLarge])
    #expect(story.undo(.ana, move).reasons == [.tooLarge])
  }

  @Test func aCardStoredWithMoreKeepsThemAndCanBeEdited() {
    var board = story.board
    let files = ids(300).map {
      AttachedFile(id: $0.rawValue, name: "", mediaType: .unknown, size: 1, hasThumbnail: false)
    }
    board.apply(.put("a", fields: ["files": .array(files.map(\.entry))]))
    let actions: [Op.Action] = [
      .edit(Edit("a", fields: ["title": "New", "cover": "p7"])),
      .edit(Edit("a", remove: ["files": ["p0"]])),
      .drop(Drop([.copy("a", as: "2")], to: Destination(in: "done"))),
    ]
    for action in actions {
      #expect(story.preview(.ana, action, on: BoardState(board: board)).status == .done)
    }
  }

  @Test func undoingManyUploadsEditsTheCardOnceForFilesAndOnceForCovers() throws {
    story.drop(.ana, [.file("old", "image/png", cover: true)], in: "a")
    story.fulfil("old")
    let all = ids(20)
    let drop = story.drop(
      .ana, all.enumerated().map { .file($1, "image/png", cover: $0 % 2 == 0) }, in: "a")
    for id in all.dropLast() { story.fulfil(id) }

    let undo = story.undo(.ana, drop)
    #expect(undo.status == .done)
    #expect(story.board["a"]?.files.map(\.name) == ["old"] && story["a"].isEmpty)
    #expect(story["a", "cover"] == "file-old")
    #expect(try #require(story.entries[undo.id]).event.changes.count == 3)
  }
}
