import LiftboardCompression

/// A message to send. It remembers its frames, so a broadcast is framed once and compressed once
/// however many connections it goes to.
package final class OutgoingMessage {
  /// A large ending that many messages share, compressed ahead of time and away from the loops.
  package struct SharedTail: Sendable {
    fileprivate let plain: [UInt8]
    fileprivate let deflated: [UInt8]

    package init(_ bytes: [UInt8]) {
      plain = bytes
      deflated = Deflater(windowBits: 15).blocks(of: bytes).dropLast(Compression.trailer.count)
    }
  }

  /// Below this, deflating costs more than the bytes that it saves.
  private static let smallestCompressed = 256

  private let opcode: Opcode
  private let head: [UInt8]
  private let tail: SharedTail?
  private var plainFrame: [[UInt8]]?
  private var deflatedFrames: [(windowBits: Int, frame: [[UInt8]])] = []

  package init(_ payload: [UInt8], followedBy tail: SharedTail? = nil, opcode: Opcode = .text) {
    self.opcode = opcode
    self.head = payload
    self.tail = tail
  }

  package var payload: [UInt8] { tail.map { head + $0.plain } ?? head }
  package var byteCount: Int { head.count + (tail?.plain.count ?? 0) }

  /// The frame as a server sends it, in chunks that need not be copied.
  package func serverFrame(windowBits: Int?, using compression: Compression) -> [[UInt8]] {
    guard let windowBits, isWorthCompressing, tail == nil || windowBits == 15 else {
      let frame = plainFrame ?? frame(head[...], tail?.plain, isCompressed: false)
      plainFrame = frame
      return frame
    }
    if let known = deflatedFrames.first(where: { $0.windowBits == windowBits }) {
      return known.frame
    }
    let blocks = compression.blocks(of: head, windowBits: windowBits)
    let front = blocks.dropLast(tail == nil ? Compression.trailer.count : 0)
    let frame = frame(front, tail?.deflated, isCompressed: true)
    deflatedFrames.append((windowBits, frame))
    return frame
  }

  /// The frame as a client sends it, under a mask that must be new and unpredictable.
  package func clientFrame(mask: UInt32, windowBits: Int?, using compression: Compression)
    -> [UInt8]
  {
    var body = payload[...]
    var header = FrameHeader(opcode: opcode, mask: Mask(key: mask), payloadLength: 0)
    if let windowBits, isWorthCompressing {
      body = compression.blocks(of: payload, windowBits: windowBits).dropLast(
        Compression.trailer.count)
      header.isCompressed = true
    }
    header.payloadLength = body.count
    return header.encoded(with: body)
  }

  private var isWorthCompressing: Bool { !opcode.isControl && byteCount >= Self.smallestCompressed }

  private func frame(_ front: ArraySlice<UInt8>, _ back: [UInt8]?, isCompressed: Bool) -> [[UInt8]]
  {
    let header = FrameHeader(
      opcode: opcode, isCompressed: isCompressed, payloadLength: front.count + (back?.count ?? 0))
    return [header.encoded(with: front)] + (back.map { [$0] } ?? [])
  }
}
