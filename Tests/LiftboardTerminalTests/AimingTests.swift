import LiftboardCore
import Testing

@testable import LiftboardTerminal

@Suite struct AimingTests {
  private var board = Board(title: "Launch")

  init() {
    for list: ItemID in ["todo", "done"] { board.add(list, to: .board, ["kind": "list"]) }
    for card: ItemID in ["a", "b", "c"] { board.add(card, to: "todo") }
    board.add("step", to: "b")
    board.add("x", to: "done")
  }

  private func aiming(_ grip: Grip) -> Aiming { Aiming(grip, on: board, Outline(board)) }

  private func lift(_ item: ItemID, going directions: Direction...) -> Grip {
    var grip = Grip([item], on: board, Outline(board))
    for direction in directions { grip.aim = aiming(grip).stepped(direction) }
    return grip
  }

  @Test func aStepPassesOneNeighbourAndNamesBothSides() {
    let destination = aiming(lift("a", going: .down)).destination
    #expect(destination == Destination(in: "todo", after: .item("b"), before: "c", index: 1))
  }

  @Test func aStepSidewaysKeepsItsHeightAsFarAsItCan() {
    let destination = aiming(lift("c", going: .right, .right)).destination
    #expect(destination == Destination(in: "done", after: .item("x"), index: 1))
  }

  @Test func aSubcardStepsOutOfItsCard() {
    #expect(aiming(lift("step", going: .down)).destination?.after == .item("b"))
  }

  @Test func aCardCannotBeAimedIntoItself() {
    var grip = lift("b")
    grip.aim = aiming(grip).nestingToggled
    #expect(grip.aim == .into("c"))
    #expect(aiming(grip).stepped(.up) == .into("a"))
  }

  @Test mutating func theAimKeepsItsHeightWhenAPeerTakesItsNeighbourAway() {
    let grip = lift("a", going: .down)
    board.apply(.place(["b"], in: "done", after: nil))
    #expect(aiming(grip).destination == Destination(in: "todo", after: .item("c"), index: 1))
  }

  @Test func undoPassesOverOpsThatChangedNothing() {
    var journal = Journal()
    for op in ["moved", "refused", "idle"] {
      journal.record(op, as: .drop(at: Destination(in: "done")))
    }
    journal.sawEvent(of: "moved")
    for op in ["moved", "refused", "idle"] { _ = journal.close(op, wasRefused: op == "refused") }
    #expect(journal.takeTargets(of: .undo) == ["moved"])
  }
}
