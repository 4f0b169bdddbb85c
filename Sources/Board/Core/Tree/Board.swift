import LiftboardJSON

/// A board's tree of items. It changes only by ``apply(_:)``, on the server and in a client alike.
public struct Board: Sendable {
  private struct Placement: Hashable {
    let origin: ItemID
    let parent: Forest.Slot
  }

  /// How many events the board has had.
  public package(set) var seq = 0

  /// About how long the fields of all items are as JSON.
  package private(set) var textBytes = 0
  private(set) var forest = Forest()
  private(set) var slots: [ItemID: Forest.Slot] = [:]
  private(set) var nodes: [(id: ItemID, item: Item)] = []
  /// How many copies of each origin each container holds, so that `unique` needs no scan.
  private var copies: [Placement: Int] = [:]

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
      let slot = slots[id] ?? makeSlot(for: id)
      countCopy(slot, by: -1)
      textBytes -= nodes[slot].item.textBytes
      nodes[slot].item.fields.merge(fields)
      textBytes += nodes[slot].item.textBytes
      countCopy(slot, by: 1)
    case .place(let ids, let container, let after):
      place(ids, in: container, after: after)
    case .remove(let ids):
      for id in ids where !id.isRoot { remove(id) }
    }
  }

  /// Whether `container` directly holds the card `origin` or a copy in its line.
  package func container(_ container: ItemID, holdsLineOf origin: ItemID) -> Bool {
    guard let parent = slots[container] else { return false }
    return self.parent(of: origin) == container
      || copies[Placement(origin: origin, parent: parent)] != nil
  }

  private mutating func place(_ ids: [ItemID], in container: ItemID, after: ItemID?) {
    guard let parent = slots[container] ?? (container.isRoot ? makeSlot(for: container) : nil)
    else { return }
    let above = [container] + ancestors(of: container)
    let block = ids.filter { !$0.isRoot && !above.contains($0) }.compactMap { slots[$0] }
    for slot in block { detach(slot) }

    var previous = after.flatMap { slots[$0] }
    if after != nil, previous.flatMap({ forest[$0].parent }) != parent {
      previous = forest[parent].last
    }
    for slot in block where forest[slot].parent == nil {
      forest.attach(slot, to: parent, after: previous)
      countCopy(slot, by: 1)
      previous = slot
    }
  }

  private mutating func remove(_ id: ItemID) {
    guard let root = slots[id] else { return }
    for slot in forest.subtree(root).reversed() {
      detach(slot)
      forest.free(slot)
      slots[nodes[slot].id] = nil
      textBytes -= exchange(&nodes[slot].item, with: Item()).textBytes
    }
  }

  private mutating func detach(_ slot: Forest.Slot) {
    countCopy(slot, by: -1)
    forest.detach(slot)
  }

  private mutating func makeSlot(for id: ItemID) -> Forest.Slot {
    let slot = forest.allocate()
    if slot == nodes.count { nodes.append((id, Item())) } else { nodes[slot] = (id, Item()) }
    slots[id] = slot
    return slot
  }

  private mutating func countCopy(_ slot: Forest.Slot, by difference: Int) {
    guard let parent = forest[slot].parent, let origin = nodes[slot].item.origin else { return }
    let placement = Placement(origin: origin, parent: parent)
    let count = copies[placement, default: 0] + difference
    copies[placement] = count > 0 ? count : nil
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
