import LiftboardCore
import LiftboardProtocol

/// Turns a board's presence into a few snapshots: one for each group of clients with like attention,
/// and one for all who have sent none.
final class PresenceFeed {
  typealias Timed = (tick: Int, snapshot: PresenceSnapshot)

  final class Group {
    /// Nil for the clients that get everything.
    fileprivate var selection: HandSelection?
    fileprivate var memberCount = 0
    fileprivate var latest: Timed?
    /// What the present fan-out brings its members to.
    fileprivate(set) var target: PresenceSnapshot?
    fileprivate(set) var targetTick = 0
    /// The step to the target that a member last took. Nearly all the others will take it too.
    fileprivate(set) var usualStep: Transition?

    fileprivate init(_ selection: HandSelection?) { self.selection = selection }
  }

  /// On a large board the totals change no more often, since each change is a write to everyone.
  private static let crowdInterval = Duration.seconds(1)

  /// What a client has before its first `presence`.
  let nothing = PresenceSnapshot(roster: [], hands: [], progress: [:], crowd: nil)
  /// The step of a client that is sent no presence.
  private(set) lazy var standstill = Transition(from: nothing, to: nothing)
  /// Nil while no client has sent its attention.
  private(set) var index: PeerIndex?
  private let limits: HostContext.AudienceLimits
  private let everyone = Group(nil)
  private var groups: [Group] = []
  private var presence = Presence()
  /// What the last tick changed.
  private var update = PresenceUpdate()
  private var (tick, now, lastChange) = (0, Duration.zero, Duration.zero)
  private var lastReview = Duration.zero
  private var crowd = (size: CrowdSize(peers: 0, drags: 0), until: Duration.zero)
  private var lastBuilt: PresenceSnapshot?
  private var transitions: [Transition] = []

  init(limits: HostContext.AudienceLimits) { self.limits = limits }

  /// When the snapshots may change though the presence does not: hands give way, and totals catch up.
  var nextReview: Duration? {
    guard let index, index.hands.count > limits.hands || index.entries.count > limits.peers,
      lastReview < lastChange + HandSelection.stillTime + HandSelection.reviewInterval
    else { return nil }
    return lastReview + HandSelection.reviewInterval
  }

  /// Lets go of the room's values, so that it can change them without copying.
  func prepareForTick() { presence = Presence() }

  /// - Parameters:
  ///   - presence: all of it, as it is now.
  ///   - update: what has changed since the last tick.
  ///   - hasEvents: whether cards may have moved, and with them the hands that point at them.
  ///   - now: the uptime.
  func tick(_ presence: Presence, after update: PresenceUpdate, hasEvents: Bool, at now: Duration) {
    (self.presence, self.update, self.now, tick) = (presence, update, now, tick + 1)
    if hasEvents || !update.isEmpty { lastChange = now }
    index?.apply(update, at: now)
  }

  /// Fixes each group's target for one fan-out.
  func setTargets(on board: @autoclosure () -> Board) {
    forgetTransitions()
    lastReview = now
    for group in groups { (group.targetTick, group.target) = latest(for: group, on: board()) }
    if everyone.memberCount > 0 {
      (everyone.targetTick, everyone.target) = latest(for: everyone, on: board())
    }
  }

  /// They hold their frames, and the snapshots that they began at.
  func forgetTransitions() {
    guard !transitions.isEmpty else { return }
    transitions.removeAll(keepingCapacity: true)
    for group in groups { group.usualStep = nil }
    everyone.usualStep = nil
  }

  // MARK: Groups

  /// Past the limit of groups, a client joins the one whose lists are most like its own.
  func join(_ attention: Attention?, leaving old: Group?) -> Group {
    let group = attention.map { self.group(for: $0.lists.map(Set.init), after: old) } ?? everyone
    group.memberCount += 1
    if let old { leave(old) }
    return group
  }

  func leave(_ group: Group) {
    group.memberCount -= 1
    guard group.memberCount == 0 else { return }
    (group.target, group.latest, group.usualStep) = (nil, nil, nil)
    groups.removeAll { $0 === group }
    if groups.isEmpty { (index, lastBuilt) = (nil, nil) }
  }

  private func group(for lists: Set<ItemID>?, after old: Group?) -> Group {
    if let same = groups.first(where: { $0.selection?.lists == lists }) { return same }
    if let lists, groups.count >= limits.groups {
      func likeness(_ group: Group) -> (shared: Int, fewerOthers: Int) {
        let theirs = group.selection?.lists ?? []
        return (theirs.count(where: lists.contains), -theirs.count)
      }
      let nearest = groups.max { likeness($0) < likeness($1) }
      return nearest.flatMap { likeness($0).shared > 0 ? $0 : nil } ?? group(for: nil, after: old)
    }
    if index == nil {
      index = PeerIndex(rosterLimit: limits.peers)
      index?.apply(presence.update(from: Presence()), at: now)
    }
    let group = Group(HandSelection(lists: lists, after: old?.selection))
    groups.append(group)
    return group
  }

  // MARK: Snapshots

  /// The group's snapshot as of the last tick. Groups that are shown the same share one, as all do
  /// on a small board.
  func latest(for group: Group, on board: @autoclosure () -> Board) -> Timed {
    if let latest = group.latest, latest.tick == tick { return latest }
    let snapshot =
      group === everyone ? snapshotOfEverything() : snapshot(for: group, on: board())
    group.latest = (tick, snapshot)
    return (tick, snapshot)
  }

  func transition(from: PresenceSnapshot, to: PresenceSnapshot, in group: Group) -> Transition {
    if from === to { return standstill }
    let known = transitions.first { $0.from === from && $0.to === to }
    let transition = known ?? Transition(from: from, to: to)
    if known == nil { transitions.append(transition) }
    if to === group.target { group.usualStep = transition }
    return transition
  }

  /// The step from the tick before is the room's own update, so no snapshots need comparing.
  private func snapshotOfEverything() -> PresenceSnapshot {
    guard let (previousTick, previous) = everyone.latest, previousTick == tick - 1 else {
      return PresenceSnapshot(presence)
    }
    guard !update.isEmpty else { return previous }
    let snapshot = PresenceSnapshot(presence)
    transitions.append(Transition(from: previous, to: snapshot, by: update))
    return snapshot
  }

  private func snapshot(for group: Group, on board: Board) -> PresenceSnapshot {
    group.selection?.update(among: index?.hands ?? [], limit: limits.hands, on: board, at: now)
    if now >= crowd.until || presence.peers.count <= limits.peers {
      let size = CrowdSize(peers: presence.peers.count, drags: presence.drags.count)
      if size != crowd.size { crowd = (size, now + Self.crowdInterval) }
    }
    let built = PresenceSnapshot(
      roster: index?.rosterRecords ?? [], hands: group.selection?.entries.map(\.record) ?? [],
      progress: presence.progress, crowd: crowd.size)
    let known = [lastBuilt, group.latest?.snapshot].compactMap(\.self)
    let snapshot = known.first(where: built.showsTheSame) ?? built
    lastBuilt = snapshot
    return snapshot
  }
}
