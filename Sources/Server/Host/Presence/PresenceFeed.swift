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
    fileprivate(set) var target: Timed?

    fileprivate init(_ selection: HandSelection?) { self.selection = selection }
  }

  private struct Step: Hashable {
    let from: ObjectIdentifier
    let to: ObjectIdentifier
  }

  /// On a large board the totals change no more often, since each change is a write to everyone.
  private static let crowdInterval = Duration.seconds(1)

  /// What a client has before its first `presence`.
  let nothing = PresenceSnapshot([], progress: [:], crowd: nil)
  /// The step of a client that is sent no presence.
  private(set) lazy var standstill = Transition(from: nothing, to: nothing)
  /// Nil while no client has sent its attention.
  private(set) var index: PeerIndex?
  private let limits: HostContext.AudienceLimits
  private let everyone = Group(nil)
  private var groups: [Group] = []
  private var presence = Presence()
  private var (tick, now, lastChange) = (0, Duration.zero, Duration.zero)
  private var lastReview = Duration.zero
  private var crowd = (size: CrowdSize(peers: 0, drags: 0), until: Duration.zero)
  private var lastBuilt: PresenceSnapshot?
  private var transitions: [Step: Transition] = [:]
  private var lastTransition: Transition?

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
    (self.presence, self.now, tick) = (presence, now, tick + 1)
    if hasEvents || !update.isEmpty { lastChange = now }
    index?.apply(update, at: now)
  }

  /// Fixes each group's target for one fan-out.
  func setTargets(on board: Board) {
    (transitions, lastTransition, lastReview) = ([:], nil, now)
    for group in groups + [everyone] where group.memberCount > 0 {
      group.target = latest(for: group, on: board)
    }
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
    (group.target, group.latest) = (nil, nil)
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
  func latest(for group: Group, on board: Board) -> Timed {
    if let latest = group.latest, latest.tick == tick { return latest }
    let built = build(for: group, on: board)
    let known = [lastBuilt, group.latest?.snapshot].compactMap(\.self)
    let snapshot = known.first(where: built.showsTheSame) ?? built
    group.latest = (tick, snapshot)
    if group !== everyone { lastBuilt = snapshot }
    return (tick, snapshot)
  }

  func transition(from: PresenceSnapshot, to: PresenceSnapshot) -> Transition {
    if let last = lastTransition, last.from === from, last.to === to { return last }
    let step = Step(from: ObjectIdentifier(from), to: ObjectIdentifier(to))
    let transition = transitions[step] ?? Transition(from: from, to: to)
    (transitions[step], lastTransition) = (transition, transition)
    return transition
  }

  private func build(for group: Group, on board: Board) -> PresenceSnapshot {
    guard let index, group.selection != nil else { return PresenceSnapshot(presence) }
    group.selection?.update(among: index.hands, limit: limits.hands, on: board, at: now)
    let hands = (group.selection?.entries ?? []).sorted { $0.id.rawValue < $1.id.rawValue }
    var (records, rest) = ([PeerRecord](), hands[...])
    for entry in index.roster {
      while let hand = rest.first, hand.id.rawValue < entry.id.rawValue {
        records.append(rest.removeFirst().record)
      }
      records.append(rest.first === entry ? rest.removeFirst().record : entry.recordWithoutHand)
    }
    if now >= crowd.until || presence.peers.count <= limits.peers {
      let size = CrowdSize(peers: presence.peers.count, drags: presence.drags.count)
      if size != crowd.size { crowd = (size, now + Self.crowdInterval) }
    }
    return PresenceSnapshot(
      records + rest.map(\.record), progress: presence.progress, crowd: crowd.size)
  }
}
