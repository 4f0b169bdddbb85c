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

  private func targets(_ held: HeldItems) -> DropTargets {
    DropTargets(held, on: board, BoardLayout(board))
  }

  private func lift(_ item: ItemID, going directions: Direction...) -> HeldItems {
    var held = HeldItems([item], on: board, BoardLayout(board))
    for direction in directions { held.aim = targets(held).stepped(direction) }
    return held
  }

  @Test func aStepPassesOneNeighbourAndNamesBothSides() {
    let destination = targets(lift("a", going: .down)).destination
    #expect(destination == Destination(in: "todo", after: .item("b"), before: "c", index: 1))
  }

  @Test func aStepSidewaysKeepsItsHeightAsFarAsItCan() {
    let destination = targets(lift("c", going: .right, .right)).destination
    #expect(destination == Destination(in: "done", after: .item("x"), index: 1))
  }

  @Test func aSubcardStepsOutOfItsCard() {
    #expect(targets(lift("step", going: .down)).destination?.after == .item("b"))
  }

  @Test func aCardCannotBeAimedIntoItself() {
    var held = lift("b")
    held.aim = targets(held).nestingToggled
    #expect(held.aim == .into("c"))
    #expect(targets(held).stepped(.up) == .into("a"))
  }

  @Test mutating func theAimKeepsItsHeightWhenAPeerTakesItsNeighbourAway() {
    let held = lift("a", going: .down)
    board.apply(.place(["b"], in: "done", after: nil))
    #expect(targets(held).destination == Destination(in: "todo", after: .item("c"), index: 1))
  }

  @Test func undoPassesOverOpsThatChangedNothing() {
    var history = UndoHistory()
    for op in ["moved", "refused", "idle"] {
      history.record(op, as: .drop(at: Destination(in: "done")))
    }
    history.sawEvent(of: "moved")
    for op in ["moved", "refused", "idle"] { history.close(op, wasRefused: op == "refused") }
    #expect(history.takeTargets(of: .undo) == ["moved"])
  }
}
