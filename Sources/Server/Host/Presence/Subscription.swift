import LiftboardCore
import LiftboardProtocol
import LiftboardWebSocket

/// What one client has been shown: its group's snapshot, and a few records of its own over it.
struct Subscription {
  /// The presence for one write: what the group shares, and then what is for this client alone.
  struct Step {
    let shared: Transition
    var own: OutgoingMessage?

    var messages: [OutgoingMessage] { own.map { shared.messages + [$0] } ?? shared.messages }
  }

  private(set) var group: PresenceFeed.Group
  private var shown: PresenceSnapshot
  private var shownTick = 0
  /// Nil for a client that gets everything.
  private var own: OwnRecords?
  /// For prefetching it.
  private(set) var ownIdentifier: ObjectIdentifier?
  private(set) var isVisible: Bool
  /// Whether it should not wait for its group's next target.
  private var wantsLatest = true

  init(_ attention: Attention?, of peer: PeerID, to feed: PresenceFeed) {
    group = feed.join(attention, leaving: nil)
    shown = feed.nothing
    own = attention.map { OwnRecords(of: peer, following: $0.following) }
    ownIdentifier = own.map(ObjectIdentifier.init)
    isVisible = attention?.isVisible ?? true
  }

  mutating func change(to new: Attention, of peer: PeerID, in feed: PresenceFeed) {
    group = feed.join(new, leaving: group)
    own = OwnRecords(of: peer, following: new.following, shown: own?.records ?? [])
    ownIdentifier = own.map(ObjectIdentifier.init)
    (isVisible, wantsLatest) = (new.isVisible, true)
  }

  mutating func catchUp() { wantsLatest = true }

  /// The cheap case of ``advance(in:on:)``: the client needs just what the last of its group did.
  mutating func takeUsualStep() -> Transition? {
    guard isVisible, !wantsLatest, let step = group.usualStep, step.from === shown,
      group.targetTick > shownTick, own?.isUnchanged(by: step) ?? true
    else { return nil }
    (shownTick, shown) = (group.targetTick, step.to)
    return step
  }

  /// Counts the client as brought up to date, and returns what does that.
  mutating func advance(in feed: PresenceFeed, on board: @autoclosure () -> Board) -> Step {
    let old = shown
    if exchange(&wantsLatest, with: false) {
      (shownTick, shown) = feed.latest(for: group, on: board())
    } else if group.targetTick > shownTick, let target = group.target {
      (shownTick, shown) = (group.targetTick, target)
    }
    guard let own else { return Step(shared: feed.transition(from: old, to: shown, in: group)) }
    // A client that has had everything until now has a snapshot of another kind.
    let shared = old.isEverything ? nil : feed.transition(from: old, to: shown, in: group)
    if let shared, own.isUnchanged(by: shared) { return Step(shared: shared) }

    let had = own.records
    if let index = feed.index { own.choose(over: shown, from: index) }
    // Its first presence is whole, in one message.
    if let shared, let changes = own.changes(from: had, over: old, to: shown),
      changes.isEmpty || old !== feed.nothing
    {
      return Step(shared: shared, own: .presence(changes))
    }
    let whole = Transition(from: old.overlaid(with: had), to: shown.overlaid(with: own.records))
    return Step(shared: feed.standstill, own: whole.messages.first)
  }
}
