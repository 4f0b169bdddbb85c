import LiftboardCoordinator
import LiftboardCore
import Testing

@Suite struct NumberTests {
  let story = Story()

  @Test func cardsAreNumberedAsTheyAreMadeAndListsAreNot() {
    #expect(["a", "b", "c", "x", "y"].map { story.board[$0]?.number } == [1, 2, 3, 4, 5])
    #expect(story.board["todo"]?.number == nil)
    #expect(story.board.card(numbered: 4) == "x")
  }

  @Test func aCopyItsSubcardsAndAnUploadGetNewNumbers() {
    story.add("sub", to: "a")
    story.drop(.ana, [.copy("a", as: "n"), .file("p")], in: "doing")
    #expect(story.board.subtree("n").map { story.board[$0]?.number } == [7, 8])
    #expect(story.board["p"]?.number == nil)
    story.fulfil("p")
    #expect(story.board["p"]?.number == 9)
  }

  @Test func theNumberOfADeletedCardIsNotUsedAgain() {
    story.move(.ana, "y", to: .archive)
    story.act(.ana, .delete(["y"]))
    story.add("n", to: "todo")
    #expect(story.board["n"]?.number == 6)
  }

  @Test func aBoardThatArrivesKeepsEachNumberOnce() {
    var board = story.board
    board.apply(.put("a", fields: ["number": 40]))
    board.apply(.put("b", fields: ["number": 40]))
    board.apply(.put("c", fields: ["number": .int(.max)]))
    #expect(board.numberCards() == 42)
    #expect(["a", "b", "c", "x"].map { board[$0]?.number } == [40, 41, 42, 4])
  }

  @Test func showingAuthorsNamesThoseOfEarlierAndLaterCards() {
    story.drop(.ana, [.card("anas")], in: "todo")
    #expect(story["anas", "author"] == nil)
    story.edit(.cleo, .board, ["showAuthors": true])
    story.drop(.ben, [.copy("anas", as: "bens")], in: "todo")
    #expect(["a", "anas", "bens"].map { story[$0, "author"] } == ["Setup", "Ana", "Ben"])
  }
}
