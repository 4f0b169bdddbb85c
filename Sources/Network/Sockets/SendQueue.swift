/// Bytes that a socket has not taken yet. The chunks are not copied, so a thousand slow clients
/// share one copy of a broadcast.
struct SendQueue {
  private var chunks: [[UInt8]] = []
  private var head = 0
  /// How much of the chunk at `head` has been sent.
  private var offset = 0

  private(set) var byteCount = 0

  var isEmpty: Bool { byteCount == 0 }

  mutating func append(_ chunk: [UInt8]) {
    guard !chunk.isEmpty else { return }
    chunks.append(chunk)
    byteCount += chunk.count
  }

  /// Offers the first bytes as one run, joined in `scratch` if they lie in several chunks. Until
  /// something is removed, each offer begins with all of the one before, as TLS requires.
  func withFront<Result>(
    joinedIn scratch: UnsafeMutableRawBufferPointer, _ body: (UnsafeRawBufferPointer) -> Result
  ) -> Result {
    if head == chunks.count - 1 || chunks[head].count - offset >= scratch.count {
      return chunks[head].withUnsafeBytes { body(UnsafeRawBufferPointer(rebasing: $0[offset...])) }
    }
    var filled = 0
    var skip = offset
    for chunk in chunks[head...] {
      chunk.withUnsafeBytes { bytes in
        let part = UnsafeRawBufferPointer(rebasing: bytes[skip...].prefix(scratch.count - filled))
        UnsafeMutableRawBufferPointer(rebasing: scratch[filled...]).copyMemory(from: part)
        filled += part.count
      }
      skip = 0
      if filled == scratch.count { break }
    }
    return body(UnsafeRawBufferPointer(rebasing: scratch[..<filled]))
  }

  mutating func removeFirst(_ count: Int) {
    byteCount -= count
    guard byteCount > 0 else {
      self = SendQueue()
      return
    }
    offset += count
    while offset >= chunks[head].count {
      offset -= chunks[head].count
      chunks[head] = []
      head += 1
    }
    if head > chunks.count / 2 {
      chunks.removeFirst(head)
      head = 0
    }
  }
}
