import LiftboardJSON

/// A board's tree of items. It changes only by ``apply(_:)``, on the server and in a client alike.
public struct Board: Sendable {
  struct Node {
    let id: ItemID
    var item = Item()
    /// The types of its files, as numbers of ``Board/fileTypes``.
    var fileTypes: [Int] = []
  }

  /// How many events the board has had.
  public package(set) var seq = 0

  /// About how long the fields of all items are as JSON.
  package private(set) var textBytes = 0
  package private(set) var forest = Forest()
  package private(set) var fileTypes = FileTypeTable()
  private(set) var slots: [ItemID: Forest.Slot] = [:]
  private(set) var nodes = PagedArray<Node>()
  private(set) var sizes = PagedArray<SubtreeSize>()
  private var copies = CopyCounts()

  /// An empty board.
  public init(title: String) {
    self.init()
    apply(.put(.board, fields: ["kind": "board", "title": .string(title)]))
  }

  /// The roots, with no fields.
  package init() {
    for root in [ItemID.board, .archive, .labels, .people] { _ = makeSlot(for: root) }
  }

  public subscript(id: ItemID) -> Item? { slots[id].map { nodes[$0].item } }

  /// Applies a change. Any part that names an unknown item or would make a cycle is skipped, so
  /// the tree stays a tree whatever a server sends.
  public mutating func apply(_ change: Change) {
    switch change {
    case .put(let id, let fields):
      put(fields, in: slots[id] ?? makeSlot(for: id))
    case .place(let ids, let container, let after):
      place(ids, in: container, after: after)
    case .remove(let ids):
      for id in ids { removeSubtree(id) { _ in } }
    }
  }

  /// Whether `container` directly holds the card `origin` or a copy in its line.
  package func container(_ container: ItemID, holdsLineOf origin: ItemID) -> Bool {
    guard let parent = slots[container] else { return false }
    return self.parent(of: origin) == container || copies.contains(origin: origin, in: parent)
  }

  /// Forgets the item and all under it, and returns their ids, each parent before its children.
  package mutating func remove(_ id: ItemID) -> [ItemID] {
    var removed: [ItemID] = []
    removeSubtree(id) { removed.append($0) }
    return removed
  }

  /// Takes the item out of its container, and leaves it in none.
  package mutating func detach(_ id: ItemID) {
    if let slot = slots[id] { detach(slot: slot) }
  }

  private mutating func put(_ fields: JSONObject, in slot: Forest.Slot) {
    let changesOrigin = fields["origin"] != nil
    if changesOrigin { countCopy(slot, by: -1) }
    var growth = SubtreeSize(textBytes: nodes[slot].item.merge(fields))
    if changesOrigin { countCopy(slot, by: 1) }
    if fields["files"] != nil {
      let types = fileTypes.register(filesOf: nodes[slot].item)
      nodes[slot].fileTypes = types
    }
    if let kind = fields["kind"] {
      growth.cardsAtLevel1 = (kind == "card" ? 1 : 0) - sizes[slot].cardsAtLevel1
    }
    textBytes += growth.textBytes
    resize(from: slot, by: growth)
  }

  private mutating func place(_ ids: [ItemID], in container: ItemID, after: ItemID?) {
    guard let parent = slots[container] ?? (container.isRoot ? makeSlot(for: container) : nil)
    else { return }
    var block: [Forest.Slot] = []
    block.reserveCapacity(ids.count)
    for id in ids where !id.isRoot {
      if let slot = slots[id], !forest.subtree(slot, contains: parent) { block.append(slot) }
    }
    for slot in block { detach(slot: slot) }

    var arrived = SubtreeSize()
    var previous = after.flatMap { slots[$0] }
    if after != nil, previous.flatMap({ forest[$0].parent }) != parent {
      previous = forest[parent].last
    }
    for slot in block where forest[slot].parent == nil {
      forest.attach(slot, to: parent, after: previous)
      countCopy(slot, by: 1)
      arrived.add(sizes[slot])
      previous = slot
    }
    resize(from: parent, by: arrived.seenFromParent)
  }

  private mutating func removeSubtree(_ id: ItemID, visit: (ItemID) -> Void) {
    guard !id.isRoot, let root = slots[id] else { return }
    detach(slot: root)
    textBytes -= sizes[root].textBytes
    for slot in forest.subtree(root) {
      countCopy(slot, by: -1)
      forest.free(slot)
      let id = exchange(&nodes[slot], with: Node(id: "")).id
      slots[id] = nil
      visit(id)
    }
  }

  private mutating func detach(slot: Forest.Slot) {
    guard let parent = forest[slot].parent else { return }
    countCopy(slot, by: -1)
    resize(from: parent, by: sizes[slot].seenFromParent, times: -1)
    forest.detach(slot)
  }

  private mutating func makeSlot(for id: ItemID) -> Forest.Slot {
    let slot = forest.allocate()
    if slot == nodes.count {
      nodes.append(Node(id: id))
      sizes.append(SubtreeSize(items: 1))
    } else {
      nodes[slot] = Node(id: id)
      sizes[slot] = SubtreeSize(items: 1)
    }
    slots[id] = slot
    return slot
  }

  /// Adds to the totals of a node and of all above it.
  private mutating func resize(from slot: Forest.Slot, by size: SubtreeSize, times: Int32 = 1) {
    var (cursor, size) = (Forest.Slot?.some(slot), size)
    while let slot = cursor {
      sizes[slot].add(size, times: times)
      (cursor, size) = (forest[slot].parent, size.seenFromParent)
    }
  }

  private mutating func countCopy(_ slot: Forest.Slot, by difference: Int) {
    guard let parent = forest[slot].parent, let origin = nodes[slot].item.origin else { return }
    copies.add(difference, origin: origin, in: parent)
  }
}

extension Board: Equatable {
  public static func == (left: Board, right: Board) -> Bool {
    func isWithin(_ one: Board, _ other: Board) -> Bool {
      one.ids.allSatisfy { id in
        (one[id] == other[id] ?? Item()) && one.children(of: id) == other.children(of: id)
      }
    }
    return left.seq == right.seq && isWithin(left, right) && isWithin(right, left)
  }
}
