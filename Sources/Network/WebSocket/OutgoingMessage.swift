import LiftboardCompression

/// A message to send. It remembers its frames, so a broadcast is framed once and compressed once
/// however many connections it goes to.
package final class OutgoingMessage {
  /// Below this, deflating costs more than the bytes that it saves.
  private static let smallestCompressed = 256

  private let opcode: Opcode
  private let head: [UInt8]
  /// What follows `head`, if the message carries a shared body.
  private let rest: (body: SharedBody, tail: [UInt8])?
  private var plainFrame: [[UInt8]]?
  private var deflatedFrames: [(windowBits: Int, frame: [[UInt8]])] = []

  package init(_ payload: [UInt8], opcode: Opcode = .text) {
    self.opcode = opcode
    self.head = payload
    self.rest = nil
  }

  /// A text message around a large body, which is neither copied nor compressed again.
  package init(head: [UInt8], body: SharedBody, tail: [UInt8]) {
    self.opcode = .text
    self.head = head
    self.rest = (body, tail)
  }

  package var payload: [UInt8] { rest == nil ? head : head + plainRest.joined() }
  package var byteCount: Int { head.count + (rest.map { $0.body.byteCount + $0.tail.count } ?? 0) }

  /// The frame as a server sends it, in chunks that need not be copied.
  package func serverFrame(windowBits: Int?, using compression: Compression) -> [[UInt8]] {
    guard let windowBits, isWorthCompressing, rest == nil || windowBits == 15 else {
      let frame = plainFrame ?? frame(head[...], plainRest, isCompressed: false)
      plainFrame = frame
      return frame
    }
    if let known = deflatedFrames.first(where: { $0.windowBits == windowBits }) {
      return known.frame
    }
    func lastBlocks(of bytes: [UInt8]) -> ArraySlice<UInt8> {
      compression.blocks(of: bytes, windowBits: windowBits).dropLast(Compression.trailer.count)
    }
    let frame =
      if let (body, tail) = rest {
        frame(
          compression.blocks(of: head, windowBits: windowBits)[...],
          body.pieces.map(\.deflated) + [Array(lastBlocks(of: tail))], isCompressed: true)
      } else {
        frame(lastBlocks(of: head), [], isCompressed: true)
      }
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

  private var plainRest: [[UInt8]] { rest.map { $0.body.pieces.map(\.plain) + [$0.tail] } ?? [] }

  private func frame(_ front: ArraySlice<UInt8>, _ back: [[UInt8]], isCompressed: Bool) -> [[UInt8]]
  {
    let length = back.reduce(front.count) { $0 + $1.count }
    let header = FrameHeader(opcode: opcode, isCompressed: isCompressed, payloadLength: length)
    return [header.encoded(with: front)] + back
  }
}
