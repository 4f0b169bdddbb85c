import LiftboardArguments
import LiftboardCore
import LiftboardJSON
import Testing

@testable import LiftboardCommands

@Suite struct FindingTests {
  private var board = Board(title: "Launch")

  init() {
    let items: [(ItemID, JSON, JSON, ItemID)] = [
      ("list", "list", "Done", .board), ("echo", "card", "Done", "list"),
      ("upper", "card", "Résumé", "list"), ("lower", "card", "resume", "list"),
      ("trap", "card", "upper", "list"), ("plan", "card", "Write the plan", "list"),
      ("old", "card", "Write the plan", .archive),
    ]
    for (id, kind, title, container) in items {
      board.apply(.put(id, fields: ["kind": kind, "title": title]))
      board.apply(.place([id], in: container, after: nil))
    }
  }

  @Test func anIDWinsOverATitleAndAnExactTitleOverOneThatIsAlike() throws {
    #expect(try board.find("upper", in: .onBoard) == "upper")
    #expect(try board.find("resume", in: .onBoard) == "lower")
    #expect(throws: Failure.self) { try board.find("RESUME", in: .onBoard) }
  }

  @Test func aPlaceIsAListBeforeItIsACard() throws {
    #expect(try board.find("done", in: .place) == "list")
    #expect(try board.find("done", in: .card) == "echo")
    #expect(throws: Failure.self) { try board.find("done", in: .onBoard) }
  }

  @Test func theArchiveIsSearchedOnlyWhenAskedFor() throws {
    #expect(try board.find("write the plan", in: .onBoard, .archived) == "plan")
    #expect(try board.find("write the plan", in: .archived) == "old")
    #expect(throws: Failure.self) { try board.find("old", in: .onBoard) }
  }

  @Test func aPartOfATitleIsOfferedAndNotTaken() throws {
    let failure = try #require(throws: Failure.self) { try board.find("the pl", in: .onBoard) }
    #expect(failure.message.hasSuffix("These come close:\n  plan  Write the plan  in Done"))
  }
}
