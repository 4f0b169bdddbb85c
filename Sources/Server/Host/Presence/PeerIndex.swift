import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A board's presence, laid out for choosing what each client is shown.
final class PeerIndex {
  final class Entry {
    let id: PeerID
    fileprivate(set) var drag: Drag?
    fileprivate(set) var lastMoved = Duration.zero
    /// It rises with every change.
    fileprivate(set) var version = 0
    fileprivate var values = [PeerRecord.Value?](repeating: nil, count: PeerRecord.parts.count)
    fileprivate var pointedItem: ItemID?
    fileprivate var status = PeerStatus()
    fileprivate var isAmongHands = false
    fileprivate var isInRoster = false
    private var cachedLists: (seq: Int, lists: [ItemID])?
    private var cachedRecord: PeerRecord?
    private var cachedDrag: PeerRecord?
    private var cachedName: PeerRecord?

    fileprivate init(_ id: PeerID) { self.id = id }

    var isPresent: Bool { self[.peers] != nil }
    var hasHand: Bool { drag != nil || self[.pointers] != nil || self[.anchors] != nil }

    var record: PeerRecord {
      guard hasHand else { return recordWithoutHand }
      let record = cachedRecord ?? PeerRecord(id) { self[$0] }
      cachedRecord = record
      return record
    }

    /// A client needs its own proposal, but knows where it points.
    var recordWithoutPointer: PeerRecord {
      guard drag != nil else { return recordWithoutHand }
      let record = cachedDrag ?? PeerRecord(id) { $0.endsWithDrag ? nil : self[$0] }
      cachedDrag = record
      return record
    }

    var recordWithoutHand: PeerRecord {
      let record = cachedName ?? PeerRecord(id) { $0.isHand ? nil : self[$0] }
      cachedName = record
      return record
    }

    /// The lists that the hand is over, aims at, or has lifted its first few items from.
    func lists(on board: Board) -> [ItemID] {
      if let cachedLists, cachedLists.seq == board.seq { return cachedLists.lists }
      let items =
        (drag?.items.prefix(8) ?? [])
        + [drag?.destination?.container, pointedItem].compactMap(\.self)
      let lists = items.map { item in
        var (list, parent) = (item, board.parent(of: item))
        while let above = parent, !above.isRoot {
          (list, parent) = (above, board.parent(of: above))
        }
        return list
      }
      cachedLists = (board.seq, lists)
      return lists
    }

    fileprivate func set(_ part: PeerRecord.Part, to value: (some JSONWritable)?) {
      values[part.rawValue] = value.map { PeerRecord.Value($0) }
      (cachedRecord, cachedLists, version) = (nil, nil, version + 1)
      if !part.isHand { cachedName = nil }
      if !part.endsWithDrag { cachedDrag = nil }
    }

    private subscript(part: PeerRecord.Part) -> PeerRecord.Value? { values[part.rawValue] }
  }

  /// On a board with more peers than a client is sent, each client has this many places for its own:
  /// itself, whom it follows, and two who follow it.
  static let ownPlaces = 4

  private(set) var entries: [PeerID: Entry] = [:]
  /// All who drag or point, in the order in which they began.
  private(set) var hands: [Entry] = []
  /// The peers whom every client is shown, sorted by id.
  private(set) var roster: [Entry] = []
  /// For each peer, those whose status says that they follow it.
  private(set) var followers: [PeerID: [PeerID]] = [:]
  private var holders: [ItemID: [Entry]] = [:]
  /// Those outside the roster, in the order in which they came. Some may have left or entered it.
  private var waiting: ArraySlice<Entry> = []
  private let rosterLimit: Int

  init(rosterLimit: Int) { self.rosterLimit = rosterLimit }

  /// The others who hold something that this peer does.
  func contenders(of entry: Entry) -> [Entry] {
    (entry.drag?.items ?? []).flatMap { holders[$0] ?? [] }.filter { $0 !== entry }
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
      entries[id]?.set(.peers, to: peer)
    }
    for (id, drag) in update.drags {
      guard let entry = entries[id] else { continue }
      hold(drag, by: entry)
      noteHand(entry)
    }
    for (id, pointer) in update.pointers {
      guard let entry = entries[id] else { continue }
      entry.pointedItem = pointer?.item
      entry.set(.pointers, to: pointer)
      noteHand(entry)
    }
    for (id, anchor) in update.anchors {
      guard let entry = entries[id] else { continue }
      entry.set(.anchors, to: anchor)
      noteHand(entry)
    }
    for (id, status) in update.statuses.sorted(by: { $0.key.rawValue < $1.key.rawValue }) {
      guard let entry = entries[id] else { continue }
      if status?.invites == true, !entry.isInRoster { inviters.append(entry) }
      show(status, of: entry)
    }
    for (id, peer) in update.peers where peer == nil {
      entries.removeValue(forKey: id)?.set(.peers, to: peer)
    }
    for entry in newHands.sortedByID() where !exchange(&entry.isAmongHands, with: true) {
      hands.append(entry)
    }
    if hasLostHand {
      for entry in hands { entry.isAmongHands = entry.hasHand }
      hands.removeAll { !$0.isAmongHands }
    }
    waiting += arrivals.sortedByID()
    if !update.peers.isEmpty || !inviters.isEmpty { updateRoster(admitting: inviters.sortedByID()) }
  }

  private func hold(_ drag: Drag?, by entry: Entry) {
    if drag?.items != entry.drag?.items {
      for item in entry.drag?.items ?? [] {
        holders[item]?.removeAll { $0 === entry }
        if holders[item]?.isEmpty == true { holders[item] = nil }
      }
      for item in drag?.items ?? [] { holders[item, default: []].append(entry) }
    }
    entry.drag = drag
    entry.set(.drags, to: drag)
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
        entries[new]?.version += 1
      }
    }
    entry.status = status ?? PeerStatus()
    entry.set(.statuses, to: status)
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
  fileprivate func sortedByID() -> Self { sorted { $0.id.rawValue < $1.id.rawValue } }
}

extension PeerStatus {
  fileprivate var leader: PeerID? { members["follows"]?.string.map(PeerID.init(rawValue:)) }
  fileprivate var invites: Bool { members["invites"]?.isNull == false }
}
