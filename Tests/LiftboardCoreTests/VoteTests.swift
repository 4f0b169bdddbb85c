import LiftboardCore
import Testing

@Suite struct VoteTests {
  let story = Story()

  init() {
    let people: [ItemID] = ["ana", "ben", "account-c1"]
    story.drop(.setup, people.map { .new($0, fields: ["kind": "person"]) }, in: .people)
    story.edit(.setup, .board, ["voteBudget": 2])
  }

  @Test func eachPersonHasABudgetAndADotCanMoveWithinIt() {
    vote(.ana, Vote(by: "ana", on: "a"))
    vote(.ana, Vote(by: "ana", on: "a"))
    #expect(vote(.ana, Vote(by: "ana", on: "b")).reasons == [.noVotes])
    #expect(vote(.ben, Vote(by: "ben", on: "a")).status == .done)
    let moved = vote(.ana, Vote(by: "ana", on: "b", off: "a"))
    #expect(story["a", "votes"] == ["ana": 1, "ben": 1] && story["b", "votes"] == ["ana": 1])
    story.undo(.ana, moved)
    #expect(story.board["a"]?.voteCount == 3 && story["b", "votes"] == nil)
  }

  @Test func archivingOrClearingACardFreesItsDotsAndACopyHasNone() {
    for card: ItemID in ["a", "b"] { vote(.ana, Vote(by: "ana", on: card)) }
    story.drop(.ben, [.copy("a", as: "n")], in: "doing")
    #expect(story["n", "votes"] == nil)
    story.move(.ben, "a", to: .archive)
    story.edit(.ben, "b", ["votes": .null])
    for card: ItemID in ["c", "x"] {
      #expect(vote(.ana, Vote(by: "ana", on: card)).status == .done)
    }
    #expect(vote(.ana, Vote(by: "ana", on: "y", off: "a")).reasons == [.noVotes])
  }

  @Test func anAccountVotesOnlyAsItselfAndNobodyElseDoes() {
    #expect(vote(.cleo, Vote(by: "account-c1", on: "a")).status == .done)
    #expect(vote(.cleo, Vote(by: "ana", on: "a")).reasons == [.notYours])
    #expect(vote(.ana, Vote(by: "account-c1", off: "a")).reasons == [.notYours])
  }

  @Test func aVoteNeedsACardAPersonAndABudget() {
    #expect(vote(.ana, Vote(by: "ana", on: "todo")).reasons == [.misfit])
    #expect(vote(.ana, Vote(by: "nobody", on: "a")).reasons == [.gone])
    #expect(vote(.ana, Vote(by: "ana", off: "a")).reasons == [.noVotes])
    story.edit(.ben, .board, ["voteBudget": .null])
    #expect(vote(.ana, Vote(by: "ana", on: "a")).reasons == [.noVotes])
  }

  @discardableResult
  private func vote(_ person: Person, _ vote: Vote) -> OpResult { story.act(person, .vote(vote)) }
}
