import LiftboardCore
import LiftboardProtocol

/// The presence that many clients are shown at one tick. It never changes, so a fan-out can take
/// several turns of the loop, and a client that falls behind only has to remember which one it had.
final class PresenceSnapshot {
  /// For clients that have sent no attention.
  let everything: Presence?
  let isEverything: Bool
  let progress: [ItemID: Int]
  let crowd: CrowdSize?
  /// For the others, sorted by key. It seldom changes, and snapshots share it until it does.
  private let roster: [PeerRecord]
  /// Sorted too. A peer that is in both is shown as it is here.
  private let hands: [PeerRecord]

  init(_ everything: Presence) {
    (self.everything, isEverything) = (everything, true)
    (roster, hands, progress, crowd) = ([], [], everything.progress, nil)
  }

  init(roster: [PeerRecord], hands: [PeerRecord], progress: [ItemID: Int], crowd: CrowdSize?) {
    self.roster = roster
    self.hands = hands
    self.progress = progress
    self.crowd = crowd
    (everything, isEverything) = (nil, false)
  }

  subscript(key: PeerKey) -> PeerRecord? { hands[key] ?? roster[key] }

  func showsHand(of key: PeerKey) -> Bool { hands[key]?.hasHand == true }

  func showsTheSame(as other: PresenceSnapshot) -> Bool {
    hands == other.hands && roster == other.roster && crowd == other.crowd
      && progress == other.progress && everything == other.everything
  }

  /// A snapshot for one client, with its own sorted records in place of those for the same peers.
  func overlaid(with own: [PeerRecord]) -> PresenceSnapshot {
    PresenceSnapshot(
      roster: records, hands: own, progress: progress, crowd: crowd)
  }

  /// The peers whose records differ, in order.
  func changes(from earlier: PresenceSnapshot) -> [RecordChange] {
    var changes: [RecordChange] = []
    changes.reserveCapacity(hands.count)
    func compare(_ key: PeerKey, _ old: PeerRecord?, _ new: PeerRecord?) {
      if old !== new { changes.append(RecordChange(key, from: old, to: new)) }
    }
    if roster == earlier.roster {
      earlier.hands.align(with: hands) { compare($0, $1 ?? roster[$0], $2 ?? roster[$0]) }
    } else {
      earlier.records.align(with: records, visit: compare)
    }
    return changes
  }

  /// Every peer that it shows, sorted by key.
  private var records: [PeerRecord] {
    if let everything {
      return everything.peers.keys.map { PeerRecord($0, in: everything) }.sorted { $0.key < $1.key }
    }
    var records: [PeerRecord] = []
    records.reserveCapacity(roster.count + hands.count)
    roster.align(with: hands) { if let record = $2 ?? $1 { records.append(record) } }
    return records
  }
}
