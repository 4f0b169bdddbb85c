package enum Opcode: UInt8, Sendable {
  case continuation = 0
  case text, binary
  case close = 8
  case ping, pong

  var isControl: Bool { rawValue >= 8 }
}

/// RFC 6455 §5.2.
struct FrameHeader {
  static let longestControlPayload = 125

  var opcode: Opcode
  var isFinal = true
  var isCompressed = false
  var mask: Mask?
  var payloadLength: Int

  /// The header at the start of `bytes` and its length, or nil if they hold only part of it.
  static func parse(_ bytes: UnsafeRawBufferPointer) throws(CloseReason) -> (
    FrameHeader, length: Int
  )? {
    guard bytes.count >= 2 else { return nil }
    guard bytes[0] & 0x30 == 0 else { throw .violation("A reserved bit is set.") }
    guard let opcode = Opcode(rawValue: bytes[0] & 0x0F) else {
      throw .violation("That opcode is reserved.")
    }
    let shortLength = bytes[1] & 0x7F
    let lengthEnd = shortLength == 127 ? 10 : shortLength == 126 ? 4 : 2
    let isMasked = bytes[1] & 0x80 != 0
    let end = lengthEnd + (isMasked ? 4 : 0)
    guard bytes.count >= end else { return nil }

    let length =
      shortLength < 126
      ? UInt64(shortLength) : bytes[2..<lengthEnd].reduce(0) { $0 << 8 | UInt64($1) }
    guard let payloadLength = Int(exactly: length) else {
      throw .violation("A length's highest bit is set.")
    }
    let header = FrameHeader(
      opcode: opcode, isFinal: bytes[0] & 0x80 != 0, isCompressed: bytes[0] & 0x40 != 0,
      mask: isMasked
        ? Mask(key: bytes.loadUnaligned(fromByteOffset: lengthEnd, as: UInt32.self)) : nil,
      payloadLength: payloadLength)
    return (header, end)
  }

  /// The header, followed by as much of the payload as is given.
  func encoded(with payload: some Collection<UInt8>) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(14 + payload.count)
    bytes.append((isFinal ? 0x80 : 0) | (isCompressed ? 0x40 : 0) | opcode.rawValue)
    let (shortLength, extraBytes): (UInt8, Int) =
      payloadLength < 126
      ? (UInt8(payloadLength), 0) : payloadLength <= 0xFFFF ? (126, 2) : (127, 8)
    bytes.append((mask == nil ? 0 : 0x80) | shortLength)
    withUnsafeBytes(of: UInt64(payloadLength).bigEndian) { bytes += $0.suffix(extraBytes) }
    if let mask { withUnsafeBytes(of: mask.key) { bytes += $0 } }
    let start = bytes.count
    bytes += payload
    var mask = mask
    mask?.apply(to: &bytes, from: start)
    return bytes
  }
}

/// RFC 6455 §5.3. It keeps its place, so a payload can be unmasked as it arrives.
struct Mask {
  /// The four bytes, in the order that they lie in memory.
  private(set) var key: UInt32

  mutating func apply(to bytes: inout [UInt8], from start: Int) {
    var word = UInt32(littleEndian: key)
    bytes.withUnsafeMutableBytes { bytes in
      var index = start
      while index + 4 <= bytes.count {
        let plain = bytes.loadUnaligned(fromByteOffset: index, as: UInt32.self) ^ key
        bytes.storeBytes(of: plain, toByteOffset: index, as: UInt32.self)
        index += 4
      }
      for index in index..<bytes.count {
        bytes[index] ^= UInt8(truncatingIfNeeded: word)
        word = word >> 8 | word << 24
      }
    }
    key = word.littleEndian
  }
}
