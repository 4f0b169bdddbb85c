import LiftboardJSON

/// Steps over JSON values without building them, and checks their syntax on the way.
struct JSONScanner {
  private let bytes: [UInt8]
  private(set) var position: Int

  init(_ bytes: [UInt8], at position: Int = 0) {
    self.bytes = bytes
    self.position = position
  }

  /// The next byte that is not white space.
  mutating func peek() -> UInt8? {
    while position < bytes.count, bytes[position].isWhitespace { position += 1 }
    return position < bytes.count ? bytes[position] : nil
  }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: character) else { return false }
    position += 1
    return true
  }

  /// Skips one value, and returns its range.
  @discardableResult
  mutating func value(depth: Int = 0) throws(ImportError) -> Range<Int> {
    guard depth <= JSON.maximumDepth else { throw .nestedTooDeep }
    let first = peek()
    let start = position
    if first == .quote {
      try skipString()
    } else if take("{") {
      try skipContents(until: "}", depth: depth)
    } else if take("[") {
      try skipContents(until: "]", depth: depth)
    } else {
      try skipWord()
    }
    return start..<position
  }

  var failure: ImportError {
    guard position < bytes.count else { return .cutOffJSON }
    let before = bytes[..<position]
    let lineStart = before.lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
    return .brokenJSON(
      line: before.count { $0 == .lineFeed } + 1,
      column: before[lineStart...].count { !UTF8.isContinuation($0) } + 1)
  }

  private mutating func skipContents(until closer: Unicode.Scalar, depth: Int) throws(ImportError) {
    if take(closer) { return }
    repeat {
      if closer == "}" {
        guard peek() == .quote else { throw failure }
        try skipString()
        guard take(":") else { throw failure }
      }
      try value(depth: depth + 1)
    } while take(",")
    guard take(closer) else { throw failure }
  }

  private mutating func skipString() throws(ImportError) {
    var end = position + 1
    while end < bytes.count, bytes[end] != .quote { end += bytes[end] == .backslash ? 2 : 1 }
    guard end < bytes.count else { throw .cutOffJSON }
    position = end + 1
  }

  /// A number, `true`, `false` or `null`. A number's spelling is checked only if it is read.
  private mutating func skipWord() throws(ImportError) {
    var end = position
    while end < bytes.count, Self.isInWord(bytes[end]) { end += 1 }
    guard end < bytes.count else { throw .cutOffJSON }
    let isValue =
      switch Unicode.Scalar(bytes[position]) {
      case "0"..."9", "-": true
      case "t": bytes[position..<end].elementsEqual("true".utf8)
      case "f": bytes[position..<end].elementsEqual("false".utf8)
      case "n": bytes[position..<end].elementsEqual("null".utf8)
      default: false
      }
    guard isValue else { throw failure }
    position = end
  }

  private static func isInWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "0"..."9", "E", ".", "+", "-": true
    default: false
    }
  }
}
