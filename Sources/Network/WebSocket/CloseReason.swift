/// Why a WebSocket closed, or must close (RFC 6455 §7.4).
package struct CloseReason: Error, Equatable, Sendable {
  package struct Code: Hashable, Sendable {
    package let number: UInt16

    package init(_ number: UInt16) { self.number = number }

    package static let normal = Code(1000)
    package static let goingAway = Code(1001)
    package static let protocolError = Code(1002)
    /// Stands for a close frame with no code, and is never sent.
    package static let absent = Code(1005)
    /// Stands for a connection that ended with no close frame, and is never sent.
    package static let abnormal = Code(1006)
    package static let invalidData = Code(1007)
    package static let policyViolation = Code(1008)
    package static let tooLarge = Code(1009)
    package static let tryAgainLater = Code(1013)

    var maySend: Bool {
      (1000...1003).contains(number) || (1007...1014).contains(number)
        || (3000...4999).contains(number)
    }
  }

  package let code: Code
  package let text: String

  package init(_ code: Code, _ text: String = "") {
    self.code = code
    self.text = text
  }

  /// Reads a close frame's payload (§5.5.1).
  init(payload: [UInt8]) throws(CloseReason) {
    guard !payload.isEmpty else {
      self.init(.absent)
      return
    }
    guard payload.count >= 2, case let code = Code(UInt16(payload[0]) << 8 | UInt16(payload[1])),
      code.maySend
    else { throw .violation("That is no close code.") }
    guard let text = String(validating: payload.dropFirst(2), as: UTF8.self) else {
      throw .notUTF8
    }
    self.init(code, text)
  }

  package var payload: [UInt8] {
    guard code.maySend else { return [] }
    var text = text.unicodeScalars
    while String(text).utf8.count > FrameHeader.longestControlPayload - 2 { text.removeLast() }
    return [UInt8(code.number >> 8), UInt8(code.number & 0xFF)] + String(text).utf8
  }

  static let notUTF8 = CloseReason(.invalidData, "Text must be UTF-8.")

  static func violation(_ text: String) -> CloseReason { CloseReason(.protocolError, text) }

  static func tooLarge(limit: Int) -> CloseReason {
    CloseReason(.tooLarge, "A message can be \(limit) bytes at most.")
  }
}
