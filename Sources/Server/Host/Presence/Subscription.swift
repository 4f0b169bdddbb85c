import LiftboardCore
import LiftboardProtocol
import LiftboardWebSocket

/// What one client has been shown: its group's snapshot, and a few records of its own over it.
struct Subscription {
  /// The presence for one write: what the group shares, and then what is for this client alone.
  struct Step {
    let shared: Transition
    var own: [OutgoingMessage] = []
  }

  private(set) var attention: Attention?
  private(set) var group: PresenceFeed.Group
  private var shown: PresenceSnapshot
  private var shownTick = 0
  /// Itself, whom it follows, who follow it, and who contend for its cards.
  private var ownRecords: [PeerRecord] = []
  /// While it has only its own name among those: its entry, and the version that it was sent.
  private var settled: (entry: PeerIndex.Entry, version: Int)?
  /// Whether it should not wait for its group's next target.
  private var wantsLatest = true

  init(_ attention: Attention?, to feed: PresenceFeed) {
    self.attention = attention
    group = feed.join(attention, leaving: nil)
    shown = feed.nothing
  }

  var isVisible: Bool { attention?.isVisible ?? true }

  mutating func change(to new: Attention, in feed: PresenceFeed) {
    group = feed.join(new, leaving: group)
    (attention, settled, wantsLatest) = (new, nil, true)
  }

  mutating func catchUp() { wantsLatest = true }

  /// Counts the client as brought up to date, and returns what does that.
  mutating func advance(_ peer: PeerID, in feed: PresenceFeed, on board: @autoclosure () -> Board)
    -> Step
  {
    let old = shown
    if exchange(&wantsLatest, with: false) {
      (shownTick, shown) = feed.latest(for: group, on: board())
    } else if let target = group.target, target.tick > shownTick {
      (shownTick, shown) = target
    }
    guard let attention, let index = feed.index else {
      return Step(shared: feed.transition(from: old, to: shown))
    }
    // A client that has had everything until now has a snapshot of another kind.
    let transition = old.everything == nil ? feed.transition(from: old, to: shown) : nil
    if let transition, let settled, settled.entry.version == settled.version,
      !transition.changes(peer)
    {
      return Step(shared: transition)
    }
    let had = exchange(
      &ownRecords, with: records(of: peer, following: attention.following, in: index))
    // Its first presence is whole, in one message.
    if let transition, let changes = changes(from: had, after: transition),
      changes.isEmpty || old !== feed.nothing
    {
      return Step(shared: transition, own: OutgoingMessage.presence(changes).map { [$0] } ?? [])
    }
    let whole = Transition(from: old.overlaid(with: had), to: shown.overlaid(with: ownRecords))
    return Step(shared: feed.standstill, own: whole.messages)
  }

  private mutating func records(of peer: PeerID, following leader: PeerID?, in index: PeerIndex)
    -> [PeerRecord]
  {
    settled = nil
    guard let own = index.entries[peer] else { return [] }
    func record(of entry: PeerIndex.Entry) -> PeerRecord {
      shown[entry.id]?.hasHand == true ? entry.record : entry.recordWithoutHand
    }
    let followerIDs = index.followers[peer] ?? []
    guard own.drag != nil || leader != nil || !followerIDs.isEmpty else {
      settled = (own, own.version)
      return [record(of: own)]
    }
    let hands =
      index.contenders(of: own) + (leader.flatMap { index.entries[$0] }.map { [$0] } ?? [])
    let followers = followerIDs.prefix(PeerIndex.ownPlaces - 2).compactMap { index.entries[$0] }
    let itself = shown[peer]?.hasHand == true ? own.record : own.recordWithoutPointer
    let all = hands.map(\.record) + [itself] + followers.map(record)
    guard all.count > 1 else { return all }
    var seen = Set<PeerID>()
    return all.filter { seen.insert($0.id).inserted }
  }

  /// What it needs after the shared message. Nil if that would hide something that it is to keep.
  private func changes(from had: [PeerRecord], after shared: Transition) -> [RecordChange]? {
    if had.elementsEqual(ownRecords, by: ===), !had.contains(where: { shared.changes($0.id) }) {
      return []
    }
    var pairs = Dictionary(
      uniqueKeysWithValues: had.map { ($0.id, RecordChange(old: $0, new: shown[$0.id])) })
    for record in ownRecords {
      pairs[record.id] = RecordChange(
        old: pairs[record.id]?.old ?? shared.from[record.id], new: record)
    }
    var changes: [RecordChange] = []
    for (id, pair) in pairs {
      let between = RecordChange(old: shared.from[id], new: shown[id]).applied(to: pair.old)
      let flickers = PeerRecord.parts.contains {
        between?[$0] == nil && pair.old?[$0] != nil && pair.new?[$0] != nil
      }
      guard !flickers else { return nil }
      if between !== pair.new { changes.append(RecordChange(old: between, new: pair.new)) }
    }
    return changes
  }
}
