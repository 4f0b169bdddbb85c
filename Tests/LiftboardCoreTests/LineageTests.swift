import LiftboardCoordinator
import Testing

@Suite struct LineageTests {
  let first = Lineage([], seq: 0, newID: "a")

  @Test func anEpochEndsWhereTheNextBegins() {
    let second = Lineage([first.epoch], seq: 10, newID: "b")
    #expect(second.contains(10, of: first.history) && !second.contains(11, of: first.history))
    #expect(second.contains(99, of: second.history))
  }

  @Test func anEpochThatWasNeverStoredHoldsUpToItsStart() {
    let unstored = Lineage([first.epoch], seq: 10, newID: "b")
    let next = Lineage([first.epoch], seq: 10, newID: "c")
    #expect(next.contains(10, of: unstored.history) && !next.contains(11, of: unstored.history))
    #expect(Lineage([], seq: 0, newID: "d").contains(0, of: first.history))
  }

  @Test func afterOlderDataIsPutBackItsStartIsLostToo() {
    let lost = Lineage([first.epoch], seq: 10, newID: "b")
    let restored = Lineage([first.epoch], seq: 8, newID: "c")
    #expect(restored.contains(8, of: lost.history) && !restored.contains(10, of: lost.history))
  }

  @Test(arguments: ["", ".", "..", "x.5.y", "x.y.a", "x.99999999999999999999.a"])
  func aMadeUpHistoryHoldsNoEvent(history: String) {
    #expect(!Lineage([first.epoch], seq: 10, newID: "b").contains(3, of: history))
  }
}
