import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A board's presence, laid out for choosing what each client is shown.
final class PeerIndex {
  /// On a board with more peers than a client is sent, each client has this many places for its own:
  /// itself, whom it follows, and two who follow it.
  static let ownPlaces = 4

  private(set) var entries: [PeerID: Entry] = [:]
  /// All who drag or point, in the order in which they began.
  private(set) var hands: [Entry] = []
  /// For each peer, those whose status says that they follow it.
  private(set) var followers: [PeerID: [PeerID]] = [:]
  /// The peers whom every client is shown, sorted by id.
  private var roster: [Entry] = []
  private var cachedRoster: [PeerRecord]?
  private var holders: [ItemID: [Entry]] = [:]
  /// Those outside the roster, in the order in which they came. Some may have left or entered it.
  private var waiting: ArraySlice<Entry> = []
  private let rosterLimit: Int

  init(rosterLimit: Int) { self.rosterLimit = rosterLimit }

  var rosterRecords: [PeerRecord] {
    let records = cachedRoster ?? roster.map(\.recordWithoutHand)
    cachedRoster = records
    return records
  }

  /// The others who hold something that this peer does.
  func contenders(of entry: Entry) -> [Entry] {
    var contenders: [Entry] = []
    for item in entry.heldItems {
      for holder in holders[item] ?? [] where holder !== entry { contenders.append(holder) }
    }
    return contenders
  }

  func apply(_ update: PresenceUpdate, at now: Duration) {
    var (arrivals, inviters, newHands) = ([Entry](), [Entry](), [Entry]())
    var hasLostHand = false
    func noteHand(_ entry: Entry) {
      entry.lastMoved = now
      if !entry.hasHand {
        hasLostHand = true
      } else if !entry.isAmongHands {
        newHands.append(entry)
      }
    }
    for case (let id, let peer?) in update.peers {
      if entries[id] == nil {
        let entry = Entry(id)
        entries[id] = entry
        arrivals.append(entry)
      }
      entries[id]?.set(peer)
    }
    for (id, drag) in update.drags {
      guard let entry = entries[id] else { continue }
      hold(drag, by: entry)
      noteHand(entry)
    }
    for (id, pointer) in update.pointers {
      guard let entry = entries[id] else { continue }
      entry.set(pointer)
      noteHand(entry)
    }
    for (id, anchor) in update.anchors {
      guard let entry = entries[id] else { continue }
      entry.set(anchor)
      noteHand(entry)
    }
    for (id, status) in update.statuses.sorted(by: { $0.key.rawValue < $1.key.rawValue }) {
      guard let entry = entries[id] else { continue }
      if status?.invites == true, !entry.isInRoster { inviters.append(entry) }
      show(status, of: entry)
    }
    for (id, peer) in update.peers where peer == nil {
      entries.removeValue(forKey: id)?.set(peer)
    }
    for entry in newHands.sortedByID() where !exchange(&entry.isAmongHands, with: true) {
      hands.append(entry)
    }
    if hasLostHand {
      for entry in hands { entry.isAmongHands = entry.hasHand }
      hands.removeAll { !$0.isAmongHands }
    }
    if !update.peers.isEmpty || !update.statuses.isEmpty { cachedRoster = nil }
    waiting += arrivals.sortedByID()
    if !update.peers.isEmpty || !inviters.isEmpty { updateRoster(admitting: inviters.sortedByID()) }
  }

  private func hold(_ drag: Drag?, by entry: Entry) {
    if case let items = drag?.items ?? [], items != entry.heldItems {
      for item in entry.heldItems {
        holders[item]?.removeAll { $0 === entry }
        if holders[item]?.isEmpty == true { holders[item] = nil }
      }
      for item in items {
        // Whoever held it alone now has a contender.
        holders[item]?.first?.unsettle()
        holders[item, default: []].append(entry)
      }
    }
    entry.set(drag)
  }

  private func show(_ status: PeerStatus?, of entry: Entry) {
    let (old, new) = (entry.status.leader, status?.leader)
    if old != new {
      if let old {
        followers[old]?.removeAll { $0 == entry.id }
        if followers[old]?.isEmpty == true { followers[old] = nil }
      }
      if let new {
        followers[new, default: []].append(entry.id)
        entries[new]?.unsettle()
      }
    }
    entry.set(status)
  }

  /// A peer keeps its place until it leaves, or one who invites the others needs it.
  private func updateRoster(admitting inviters: [Entry]) {
    let limit = entries.count <= rosterLimit ? rosterLimit : rosterLimit - Self.ownPlaces
    roster.removeAll { !$0.isPresent }
    func admit(_ entry: Entry) {
      if entry.isPresent, !exchange(&entry.isInRoster, with: true) { roster.append(entry) }
    }
    inviters.forEach(admit)
    while roster.count < limit, let next = waiting.popFirst() { admit(next) }
    while roster.count > limit {
      let displaced = roster.remove(at: roster.lastIndex { !$0.status.invites } ?? 0)
      displaced.isInRoster = false
      waiting.append(displaced)
    }
    if waiting.count > entries.count * 2 {
      waiting = waiting.filter { $0.isPresent && !$0.isInRoster }[...]
    }
    roster = roster.sortedByID()
  }
}

extension [PeerIndex.Entry] {
  /// Dictionaries have no order, and a seeded run must repeat itself.
  func sortedByID() -> Self { sorted { $0.key < $1.key } }
}

extension PeerStatus {
  fileprivate var leader: PeerID? { members["follows"]?.string.map(PeerID.init(rawValue:)) }
  fileprivate var invites: Bool { members["invites"]?.isNull == false }
}
