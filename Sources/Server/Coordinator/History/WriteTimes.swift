import LiftboardCore

/// When each item was last placed, and when anything in its subtree was last placed or edited.
///
/// It is derived from the ``ConflictIndex``, and laid out by the tree's slots. A search for
/// conflicts skips every subtree that nobody else has touched, and needs no hashing for the rest.
struct WriteTimes: Sendable {
  /// The latest write, and the latest by any other peer than that one's. Peers go by their hashes.
  private struct Latest {
    private var seq = 0
    private var peer = 0
    private var seqOfOtherPeer = 0

    init() {}

    init(_ stamp: ConflictIndex.Stamp) { (seq, peer) = (stamp.seq, stamp.author.peer.hashValue) }

    mutating func merge(_ other: Latest) {
      if other.peer != peer { seqOfOtherPeer = max(seqOfOtherPeer, min(seq, other.seq)) }
      seqOfOtherPeer = max(seqOfOtherPeer, other.seqOfOtherPeer)
      if other.seq > seq { (seq, peer) = (other.seq, other.peer) }
    }

    func isAfter(_ base: Int, ignoring ownPeer: Int) -> Bool {
      (peer == ownPeer ? seqOfOtherPeer : seq) > base
    }
  }

  private struct Entry {
    var placed = Latest()
    /// It may be too late, since it is not lowered when an item leaves the subtree.
    var subtree = Latest()
  }

  private static let pageSize = 256

  /// A page ends at its last written entry, so a write costs a page however large the board is.
  private var pages: [[Entry]] = []

  init(_ conflicts: ConflictIndex, on board: Board) {
    for (id, writes) in conflicts.writes {
      guard let slot = board.slot(of: id) else { continue }
      var all = Latest()
      for stamp in writes.placed.stamps { all.merge(Latest(stamp)) }
      self[slot].placed = all
      for writers in writes.edited.values {
        for stamp in writers.stamps { all.merge(Latest(stamp)) }
      }
      raise(from: slot, to: all, on: board)
    }
  }

  // MARK: Recording changes that the board has already had

  /// A new item may have the slot of a removed one.
  mutating func noteMaking(_ id: ItemID, on board: Board) {
    if let slot = board.slot(of: id) { self[slot] = Entry() }
  }

  mutating func noteEditing(_ id: ItemID, _ stamp: ConflictIndex.Stamp, on board: Board) {
    raise(from: board.slot(of: id), to: Latest(stamp), on: board)
  }

  mutating func notePlacing(
    _ ids: [ItemID], in container: ItemID, _ stamp: ConflictIndex.Stamp, on board: Board
  ) {
    let write = Latest(stamp)
    var arrived = write
    for id in ids {
      guard let slot = board.slot(of: id) else { continue }
      self[slot].placed.merge(write)
      self[slot].subtree.merge(write)
      arrived.merge(self[slot].subtree)
    }
    raise(from: board.slot(of: container), to: arrived, on: board)
  }

  // MARK: Searching

  /// What others than `peer` did to the item or under it after `base`, parents first: an item that
  /// they placed, or else the slots of the items that they may have edited.
  func writes(under id: ItemID, notBy peer: PeerID, since base: Int, on board: Board)
    -> (placed: ItemID?, maybeEdited: [Forest.Slot])
  {
    let (peer, forest) = (peer.hashValue, board.forest)
    guard let root = board.slot(of: id), self[root].subtree.isAfter(base, ignoring: peer) else {
      return (nil, [])
    }
    if self[root].placed.isAfter(base, ignoring: peer) { return (id, []) }
    var (touched, visited) = ([root], 0)
    while visited < touched.count {
      var cursor = forest.firstChild(of: touched[visited])
      while let slot = cursor {
        if self[slot].placed.isAfter(base, ignoring: peer) { return (board.id(at: slot), []) }
        if self[slot].subtree.isAfter(base, ignoring: peer) { touched.append(slot) }
        cursor = forest.sibling(after: slot)
      }
      visited += 1
    }
    return (nil, touched)
  }

  /// The last of the siblings from `first` on that others than `peer` placed after `base`. The run
  /// ends in front of any of `stops`.
  func endOfRun(
    from first: ItemID, stoppingAt stops: some Sequence<ItemID>, notBy peer: PeerID,
    since base: Int, on board: Board
  ) -> ItemID? {
    let (peer, forest) = (peer.hashValue, board.forest)
    guard let start = board.slot(of: first), self[start].placed.isAfter(base, ignoring: peer)
    else { return nil }
    let stops = SlotSet(stops.compactMap(board.slot(of:)))
    var (last, cursor) = (Forest.Slot?.none, Forest.Slot?.some(start))
    while let slot = cursor, !stops.contains(slot), self[slot].placed.isAfter(base, ignoring: peer)
    {
      (last, cursor) = (slot, forest.sibling(after: slot))
    }
    return last.map(board.id(at:))
  }

  private mutating func raise(from slot: Forest.Slot?, to write: Latest, on board: Board) {
    var cursor = slot
    while let slot = cursor {
      self[slot].subtree.merge(write)
      cursor = board.forest.parent(of: slot)
    }
  }

  private subscript(slot: Forest.Slot) -> Entry {
    get {
      let (page, offset) = slot.quotientAndRemainder(dividingBy: Self.pageSize)
      return page < pages.count && offset < pages[page].count ? pages[page][offset] : Entry()
    }
    set {
      let (page, offset) = slot.quotientAndRemainder(dividingBy: Self.pageSize)
      if page >= pages.count { pages += repeatElement([], count: page + 1 - pages.count) }
      while pages[page].count <= offset { pages[page].append(Entry()) }
      pages[page][offset] = newValue
    }
  }
}
