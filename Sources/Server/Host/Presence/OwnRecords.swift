import LiftboardCore

/// What one client is shown whatever its group is: itself, whom it follows, who follow it, and who
/// contend for its cards.
final class OwnRecords {
  /// Only those that differ from its group's snapshot, sorted by key.
  private(set) var records: [PeerRecord]
  private let key: PeerKey
  private let leader: PeerID?
  /// Set while no pointer can matter to it, until its entry has news for it.
  var isSettled = false

  init(of peer: PeerID, following leader: PeerID?, shown: [PeerRecord] = []) {
    key = PeerKey(peer)
    self.leader = leader
    records = shown
  }

  /// Whether the group's step is all that the client needs, as it nearly always is.
  func isUnchanged(by shared: Transition) -> Bool {
    isSettled && !shared.mayChange(key)
  }

  func choose(over shown: PresenceSnapshot, from index: PeerIndex) {
    (records, isSettled) = ([], false)
    guard let own = index.entries[key.id] else { return }
    let isHandShown = shown.showsHand(of: key)
    let itself = isHandShown ? own.record : own.recordWithoutPointer
    let (contenders, followers) = (index.contenders(of: own), index.followers[key.id] ?? [])
    guard !contenders.isEmpty || leader != nil || !followers.isEmpty else {
      (isSettled, own.watcher) = (!isHandShown, self)
      if itself !== shown[key] { records = [itself] }
      return
    }
    let hands = contenders + (leader.flatMap { index.entries[$0] }.map { [$0] } ?? [])
    let watching = followers.prefix(PeerIndex.ownPlaces - 2).compactMap { index.entries[$0] }
      .map { shown.showsHand(of: $0.key) ? $0.record : $0.recordWithoutHand }
    var seen = Set<PeerID>()
    records = (hands.map(\.record) + [itself] + watching)
      .filter { seen.insert($0.key.id).inserted && $0 !== shown[$0.key] }
      .sorted { $0.key < $1.key }
  }

  /// What the client needs after its group's step from `old` to `new`. Nil if that step would hide
  /// something that it is to keep.
  func changes(from had: [PeerRecord], over old: PresenceSnapshot, to new: PresenceSnapshot)
    -> [RecordChange]?
  {
    var (changes, flickers) = ([RecordChange](), false)
    had.align(with: records) { key, hadOwn, hasOwn in
      let shared = RecordChange(key, from: old[key], to: new[key])
      let (before, after) = (hadOwn ?? shared.old, hasOwn ?? shared.new)
      let between = shared.applied(to: before)
      guard between !== after else { return }
      flickers =
        flickers
        || PeerRecord.parts.contains {
          between?[$0] == nil && before?[$0] != nil && after?[$0] != nil
        }
      changes.append(RecordChange(key, from: between, to: after))
    }
    return flickers ? nil : changes
  }
}
