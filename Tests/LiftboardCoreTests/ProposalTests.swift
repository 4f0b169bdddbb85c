import LiftboardCoordinator
import LiftboardCore
import Testing

@Suite struct ProposalTests {
  let story = Story()

  func propose(
    _ items: [ItemID], over container: ItemID?, change: (inout DragState) -> Void = { _ in }
  )
    -> Proposal
  {
    var hand = DragState()
    hand.lifted = items.map { DragState.Lifted($0, at: story.seq) }
    hand.destination = container.map { Destination(in: $0) }
    change(&hand)
    return story.coordinator(for: .ana).propose(hand)
  }

  @Test func theIntentFollowsTheTarget() {
    #expect(propose(["a"], over: "done") == Proposal(.move, .insertAt))
    #expect(propose(["a"], over: "x") == Proposal(.move, .insertInto))
    #expect(propose(["a"], over: .archive) == Proposal(.move, .unspecified))
    #expect(propose(["a"], over: nil) == Proposal(.cancel, .unspecified))
  }

  @Test func outsideContentIsAlwaysCopied() {
    #expect(propose(["a"], over: "done") { $0.wantsCopy = true }.operation == .copy)
    #expect(propose([], over: "done") { $0.outside = [.unknown] }.operation == .copy)
  }

  @Test func itIsForbiddenOnlyIfAllWouldBeRefused() {
    let partial = propose(["a", "b"], over: "a")
    #expect(partial.operation == .move && partial.refusals.map(\.reason) == [.cycle])
    #expect(propose(["a"], over: "a").operation == .forbidden)
  }
}
