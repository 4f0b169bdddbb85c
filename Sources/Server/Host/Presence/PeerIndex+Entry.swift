import LiftboardCore
import LiftboardProtocol

extension PeerIndex {
  /// One peer's presence as of the last tick, and the records that show it.
  final class Entry {
    let key: PeerKey
    private(set) var heldItems: [ItemID] = []
    private(set) var status = PeerStatus()
    var lastMoved = Duration.zero
    /// What the peer itself is shown.
    var watcher: OwnRecords?
    var isAmongHands = false
    var isInRoster = false
    private var target: ItemID?
    /// It is encoded only for a record, since most pointers of a large crowd are shown to nobody.
    private var pointer: Pointer?
    private var members = PeerRecord.Members()
    private var cachedLists: (seq: Int, lists: [ItemID])?
    private var cachedRecord: PeerRecord?
    private var cachedDrag: PeerRecord?
    private var cachedName: PeerRecord?

    init(_ id: PeerID) { key = PeerKey(id) }

    var id: PeerID { key.id }
    var isPresent: Bool { members.peer != nil }
    var isDragging: Bool { members.drag != nil }
    var hasHand: Bool { isDragging || pointer != nil || members.anchor != nil }

    var record: PeerRecord {
      if let cachedRecord { return cachedRecord }
      if members.pointer == nil { members.pointer = pointer?.encoded(for: id) }
      let record = hasHand ? PeerRecord(key, members) : recordWithoutHand
      cachedRecord = record
      return record
    }

    /// A client needs its own proposal, but knows where it points.
    var recordWithoutPointer: PeerRecord {
      guard isDragging else { return recordWithoutHand }
      let record =
        cachedDrag
        ?? PeerRecord(key, .init(peer: members.peer, drag: members.drag, status: members.status))
      cachedDrag = record
      return record
    }

    var recordWithoutHand: PeerRecord {
      let record = cachedName ?? PeerRecord(key, .init(peer: members.peer, status: members.status))
      cachedName = record
      return record
    }

    /// The lists that the hand is over, aims at, or has lifted its first few items from.
    func lists(on board: Board) -> [ItemID] {
      if let cachedLists, cachedLists.seq == board.seq { return cachedLists.lists }
      let items = heldItems.prefix(8) + [target, pointer?.item].compactMap(\.self)
      let lists = items.map { board.topLevelItem(around: $0)?.item ?? $0 }
      cachedLists = (board.seq, lists)
      return lists
    }

    /// Has the peer's own records chosen again.
    func unsettle() { watcher?.isSettled = false }

    func set(_ peer: Peer?) {
      members.peer = peer?.encoded(for: id)
      (cachedRecord, cachedDrag, cachedName) = (nil, nil, nil)
      unsettle()
    }

    func set(_ status: PeerStatus?) {
      (self.status, members.status) = (status ?? PeerStatus(), status?.encoded(for: id))
      (cachedRecord, cachedDrag, cachedName) = (nil, nil, nil)
      unsettle()
    }

    func set(_ drag: Drag?) {
      (heldItems, target) = (drag?.items ?? [], drag?.destination?.container)
      members.drag = drag?.encoded(for: id)
      (cachedRecord, cachedDrag, cachedLists) = (nil, nil, nil)
      unsettle()
    }

    func set(_ pointer: Pointer?) {
      if pointer?.item != self.pointer?.item { cachedLists = nil }
      (self.pointer, members.pointer, cachedRecord) = (pointer, nil, nil)
    }

    func set(_ anchor: CellPointer?) {
      (members.anchor, cachedRecord) = (anchor?.encoded(for: id), nil)
    }
  }
}
