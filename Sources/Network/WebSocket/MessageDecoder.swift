/// Which end of a WebSocket this is. Only clients mask what they send.
package enum Side: Sendable {
  case client, server
}

/// Turns bytes into whole, valid messages (RFC 6455 §5 and §6.2).
package struct MessageDecoder {
  package enum Incoming: Equatable {
    /// Valid UTF-8.
    case text([UInt8])
    case binary([UInt8])
    case ping([UInt8])
    case pong
    case close(CloseReason)
  }

  private let side: Side
  /// The longest message, after inflating. Change it only between two messages.
  package var limit: Int
  /// Nil unless permessage-deflate was agreed.
  private let compression: Compression?

  /// The data frame that is arriving, with the length that is still to come.
  private var frame: FrameHeader?
  /// The first frame of the message that is arriving.
  private var opening: (opcode: Opcode, isCompressed: Bool)?
  private var payload: [UInt8] = []
  private var validator = UTF8Validator()

  package init(for side: Side, limit: Int, compression: Compression?) {
    self.side = side
    self.limit = limit
    self.compression = compression
  }

  /// Reads up to the end of the next message, or as far as it can. Bytes that it did not use must
  /// be offered again.
  package mutating func decode(_ bytes: UnsafeRawBufferPointer) throws(CloseReason) -> (
    incoming: Incoming?, used: Int
  ) {
    var used = 0
    while true {
      if frame == nil {
        let rest = UnsafeRawBufferPointer(rebasing: bytes[used...])
        guard let (header, length) = try FrameHeader.parse(rest) else { return (nil, used) }
        try check(header)
        if header.opcode.isControl {
          guard rest.count >= length + header.payloadLength else { return (nil, used) }
          let body = Array(rest[length...].prefix(header.payloadLength))
          return (try control(header, body), used + length + body.count)
        }
        frame = header
        opening = opening ?? (header.opcode, header.isCompressed)
        used += length
      }
      used += try absorb(UnsafeRawBufferPointer(rebasing: bytes[used...]))
      guard let finished = frame, finished.payloadLength == 0 else { return (nil, used) }
      frame = nil
      if finished.isFinal { return (try finishMessage(), used) }
    }
  }

  private func check(_ header: FrameHeader) throws(CloseReason) {
    guard (header.mask != nil) == (side == .server) else {
      throw .violation("A client must mask its frames, and a server must not.")
    }
    let opensMessage = header.opcode == .text || header.opcode == .binary
    guard !header.isCompressed || (opensMessage && compression != nil) else {
      throw .violation("This frame cannot be marked as compressed.")
    }
    if header.opcode.isControl {
      guard header.isFinal, header.payloadLength <= FrameHeader.longestControlPayload else {
        throw .violation("A control frame must be whole and short.")
      }
      return
    }
    guard opensMessage == (opening == nil) else { throw .violation("A fragment is out of place.") }
    // Bytes that do not compress grow a little when they are deflated.
    let slack = opening?.isCompressed ?? header.isCompressed ? limit / 8 + 64 : 0
    guard header.payloadLength - slack <= limit - payload.count else {
      throw .tooLarge(limit: limit)
    }
  }

  private func control(_ header: FrameHeader, _ body: [UInt8]) throws(CloseReason) -> Incoming {
    var (body, mask) = (body, header.mask)
    mask?.apply(to: &body, from: 0)
    return switch header.opcode {
    case .close: .close(try CloseReason(payload: body))
    case .ping: .ping(body)
    default: .pong
    }
  }

  /// Takes the current frame's share of `bytes`. Memory grows only as bytes really arrive.
  private mutating func absorb(_ bytes: UnsafeRawBufferPointer) throws(CloseReason) -> Int {
    let part = UnsafeRawBufferPointer(rebasing: bytes.prefix(frame?.payloadLength ?? 0))
    let start = payload.count
    payload += part
    frame?.mask?.apply(to: &payload, from: start)
    frame?.payloadLength -= part.count
    if let opening, opening.opcode == .text, !opening.isCompressed {
      try validateText(from: start)
    }
    return part.count
  }

  private mutating func finishMessage() throws(CloseReason) -> Incoming {
    let isText = opening?.opcode == .text
    if opening?.isCompressed == true, let compression {
      payload = try compression.inflate(exchange(&payload, with: []), limit: limit)
      if isText { try validateText(from: 0) }
    }
    guard validator.isBetweenCharacters else { throw .notUTF8 }
    opening = nil
    let message = exchange(&payload, with: [])
    return isText ? .text(message) : .binary(message)
  }

  private mutating func validateText(from start: Int) throws(CloseReason) {
    let isValid = payload.withUnsafeBytes {
      validator.accepts(UnsafeRawBufferPointer(rebasing: $0[start...]))
    }
    guard isValid else { throw .notUTF8 }
  }
}
