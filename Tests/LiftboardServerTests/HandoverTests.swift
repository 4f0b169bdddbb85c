import Testing

@testable import LiftboardServer

@Suite struct HandoverTests {
  @Test func itWaitsForTheClaimsMadeBeforeItAndTakesNoMore() {
    let handover = Handover()
    var claim = handover.claim(.permanent)
    handover.begin()
    #expect(handover.claim(.permanent) == nil)
    #expect(!handover.isReady)
    #expect(claim?.lease.isValid == true)
    claim = nil
    #expect(handover.isReady)
  }
}
