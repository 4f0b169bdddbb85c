/// Follows a stream of frames without reading their payloads, to know where another could be put.
package struct FrameBoundaries {
  private var payloadLeft = 0
  /// Whether a close frame has begun, after which nothing may be sent (RFC 6455 §5.5.1).
  package private(set) var hasClosed = false

  package init() {}

  package var isBetweenFrames: Bool { payloadLeft == 0 }

  /// Returns how many of the bytes it has passed, which is all but a header that is not yet whole.
  package mutating func advance(over bytes: UnsafeRawBufferPointer) throws(CloseReason) -> Int {
    var used = 0
    while true {
      let payload = min(payloadLeft, bytes.count - used)
      (used, payloadLeft) = (used + payload, payloadLeft - payload)
      guard let (header, length) = try FrameHeader.parse(.init(rebasing: bytes[used...])) else {
        return used
      }
      (used, payloadLeft) = (used + length, header.payloadLength)
      if header.opcode == .close { hasClosed = true }
    }
  }
}

extension CloseReason {
  /// The whole frame, as a server sends it.
  package var serverFrame: [UInt8] {
    FrameHeader(opcode: .close, payloadLength: payload.count).encoded(with: payload)
  }
}
