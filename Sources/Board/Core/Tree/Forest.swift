/// Ordered trees over small integers. Siblings are doubly linked, so a move costs the same in a
/// list of any length.
package struct Forest: Sendable {
  package typealias Slot = Int

  struct Links {
    var parent: Slot?
    var previous: Slot?
    var next: Slot?
    var first: Slot?
    var last: Slot?
    var childCount = 0
  }

  private var links = PagedArray<Links>()
  private var freeSlots: [Slot] = []

  subscript(slot: Slot) -> Links { links[slot] }

  package func parent(of slot: Slot) -> Slot? { links[slot].parent }
  package func firstChild(of slot: Slot) -> Slot? { links[slot].first }
  package func sibling(after slot: Slot) -> Slot? { links[slot].next }

  /// Whether `slot` is `root`, or lies under it.
  func subtree(_ root: Slot, contains slot: Slot) -> Bool {
    var cursor = Slot?.some(slot)
    while let slot = cursor, slot != root { cursor = links[slot].parent }
    return cursor != nil
  }

  /// Makes a node with no parent. Its slot is a freed one, or else one past the highest.
  mutating func allocate() -> Slot {
    if let slot = freeSlots.popLast() { return slot }
    links.append(Links())
    return links.count - 1
  }

  mutating func free(_ slot: Slot) {
    links[slot] = Links()
    freeSlots.append(slot)
  }

  mutating func detach(_ slot: Slot) {
    let node = links[slot]
    guard let parent = node.parent else { return }
    join(node.previous, node.next, in: parent)
    links[parent].childCount -= 1
    (links[slot].parent, links[slot].previous, links[slot].next) = (nil, nil, nil)
  }

  /// Puts a detached node behind `previous`, or first.
  mutating func attach(_ slot: Slot, to parent: Slot, after previous: Slot?) {
    let next = if let previous { links[previous].next } else { links[parent].first }
    join(previous, slot, in: parent)
    join(slot, next, in: parent)
    links[slot].parent = parent
    links[parent].childCount += 1
  }

  func children(of slot: Slot) -> some Sequence<Slot> {
    sequence(state: links[slot].first) { cursor in
      defer { cursor = cursor.flatMap { links[$0].next } }
      return cursor
    }
  }

  /// The node and all under it, each parent before its children.
  func subtree(_ root: Slot) -> [Slot] {
    var slots = [root]
    var visited = 0
    while visited < slots.count {
      slots += children(of: slots[visited])
      visited += 1
    }
    return slots
  }

  /// The last of the first `count` children, counted without `skipped`, which are children too.
  func child(of parent: Slot, endingFirst count: Int, without skipped: SlotSet) -> Slot? {
    let available = links[parent].childCount - skipped.count
    let count = min(count, available)
    guard count > 0 else { return nil }
    let fromFront = count <= available / 2
    var stepsLeft = fromFront ? count : available - count + 1
    var cursor = fromFront ? links[parent].first : links[parent].last
    while let slot = cursor {
      if !skipped.contains(slot) { stepsLeft -= 1 }
      if stepsLeft == 0 { break }
      cursor = fromFront ? links[slot].next : links[slot].previous
    }
    return cursor
  }

  private mutating func join(_ left: Slot?, _ right: Slot?, in parent: Slot) {
    if let left { links[left].next = right } else { links[parent].first = right }
    if let right { links[right].previous = left } else { links[parent].last = left }
  }
}
