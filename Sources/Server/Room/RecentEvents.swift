import LiftboardCore

/// The end of a board's log, encoded, for clients that resume.
struct RecentEvents {
  private var events: ArraySlice<[UInt8]>
  private var byteCount: Int
  private var lastSeq: Int

  init(_ events: [[UInt8]], endingAt seq: Int) {
    self.events = events[...]
    self.byteCount = events.reduce(0) { $0 + $1.count }
    self.lastSeq = seq
  }

  mutating func append(_ event: [UInt8]) {
    events.append(event)
    byteCount += event.count
    lastSeq += 1
    while events.count > Limits.resumableEvents || byteCount > Limits.resumableBytes {
      removeFirst()
    }
  }

  mutating func forget(through seq: Int) {
    while events.count > max(lastSeq - seq, 0) { removeFirst() }
  }

  private mutating func removeFirst() {
    // A slice keeps its storage until it next grows, so the bytes are let go by hand.
    byteCount -= exchange(&events[events.startIndex], with: []).count
    events.removeFirst()
  }

  /// False if `seq` is too long ago, or has not happened.
  func reaches(_ seq: Int) -> Bool { (lastSeq - events.count...lastSeq).contains(seq) }

  func events(after seq: Int) -> [[UInt8]] { Array(events.suffix(max(lastSeq - seq, 0))) }
}
