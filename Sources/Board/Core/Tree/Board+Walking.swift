extension Board {
  public var title: String { self[.board]?.title ?? "" }

  /// Every item and root, in no set order.
  ///
  /// The type is spelled out, since `some Collection` crashes Swift 6.3 in a release build.
  public var ids: [ItemID: Int].Keys { slots.keys }

  public func contains(_ id: ItemID) -> Bool { slots[id] != nil }

  /// The item's node in ``forest``. It may be given to another item once this one is removed.
  package func slot(of id: ItemID) -> Forest.Slot? { slots[id] }
  package func id(at slot: Forest.Slot) -> ItemID { nodes[slot].id }

  public func children(of id: ItemID) -> [ItemID] {
    slots[id].map { forest.children(of: $0).map { nodes[$0].id } } ?? []
  }

  public func childCount(of id: ItemID) -> Int { slots[id].map { forest[$0].childCount } ?? 0 }

  public func parent(of id: ItemID) -> ItemID? { follow(\.parent, from: id) }
  public func sibling(before id: ItemID) -> ItemID? { follow(\.previous, from: id) }
  public func sibling(after id: ItemID) -> ItemID? { follow(\.next, from: id) }
  public func firstChild(of id: ItemID) -> ItemID? { follow(\.first, from: id) }
  public func lastChild(of id: ItemID) -> ItemID? { follow(\.last, from: id) }

  /// The parent first, and the root last.
  public func ancestors(of id: ItemID) -> [ItemID] {
    var ancestors: [ItemID] = []
    ancestors.reserveCapacity(2)
    var cursor = slots[id].flatMap { forest[$0].parent }
    while let slot = cursor {
      ancestors.append(nodes[slot].id)
      cursor = forest[slot].parent
    }
    return ancestors
  }

  /// The item and all under it, each parent before its children.
  public func subtree(_ id: ItemID) -> [ItemID] {
    slots[id].map { forest.subtree($0).map { nodes[$0].id } } ?? []
  }

  /// Whether the item lies under ``ItemID/archive``.
  public func isArchived(_ id: ItemID) -> Bool { topLevelItem(around: id)?.root == .archive }

  /// The locked list that the item is, or lies in. A lock has no effect in the archive.
  public func lockedList(around id: ItemID) -> ItemID? {
    guard let (list, root) = topLevelItem(around: id), root == .board else { return nil }
    return self[list]?.isLocked == true ? list : nil
  }

  /// The child of a root that the item is, or lies in. Nil for an item with no parent.
  package func topLevelItem(around id: ItemID) -> (item: ItemID, root: ItemID)? {
    guard var item = slots[id], var root = forest[item].parent else { return nil }
    while let above = forest[root].parent { (item, root) = (root, above) }
    return (nodes[item].id, nodes[root].id)
  }

  /// The child that something put at `index` would follow, counted without `block` and clamped.
  package func child(
    of container: ItemID, before index: Int, without block: [ItemID]
  ) -> ItemID? {
    guard let parent = slots[container] else { return nil }
    let skipped = SlotSet(block.compactMap { slots[$0] }.filter { forest[$0].parent == parent })
    return forest.child(of: parent, endingFirst: index, without: skipped).map { nodes[$0].id }
  }

  @inline(__always)
  private func follow(_ link: (Forest.Links) -> Forest.Slot?, from id: ItemID) -> ItemID? {
    slots[id].flatMap { link(forest[$0]) }.map { nodes[$0].id }
  }
}
