/// A set of slots as a bitmap, for a walk that asks about every sibling in a long list.
package struct SlotSet {
  private let lowest: Forest.Slot
  private var words: [UInt64]
  package private(set) var count = 0

  package init(_ slots: [Forest.Slot]) {
    let lowest = slots.min() ?? 0
    self.lowest = lowest
    words = Array(repeating: 0, count: slots.max().map { ($0 - lowest) / 64 + 1 } ?? 0)
    for slot in slots where !contains(slot) {
      words[(slot - lowest) / 64] |= 1 << UInt64((slot - lowest) % 64)
      count += 1
    }
  }

  package func contains(_ slot: Forest.Slot) -> Bool {
    let offset = slot - lowest
    return offset >= 0 && offset / 64 < words.count
      && words[offset / 64] & (1 << UInt64(offset % 64)) != 0
  }
}
