extension JSONParser {
  /// RFC 8259 §7.
  mutating func string() throws(JSONError) -> String {
    guard take("\"") else { throw failure("lacks a quoted name") }
    let first = unescapedRun()
    if take("\"") {
      return try text(first.range, of: bytes, isASCII: first.isASCII)
    }
    var unescaped = Array(bytes[first.range])
    repeat {
      guard take("\\") else { throw failure("has a control character in a string") }
      let scalar = try escapedScalar()
      if scalar.isASCII {
        unescaped.append(UInt8(scalar.value))
      } else {
        unescaped += scalar.utf8
      }
      let run = unescapedRun().range
      if !run.isEmpty { unescaped += bytes[run] }
    } while !take("\"")
    return try text(unescaped.indices, of: unescaped, isASCII: false)
  }

  private mutating func unescapedRun() -> (range: Range<Int>, isASCII: Bool) {
    let start = position
    var allBits: UInt8 = 0
    while let byte = next, byte >= 0x20, byte != UInt8(ascii: "\""), byte != UInt8(ascii: "\\") {
      allBits |= byte
      position += 1
    }
    return (start..<position, allBits < 0x80)
  }

  private func text(_ range: Range<Int>, of source: [UInt8], isASCII: Bool) throws(JSONError)
    -> String
  {
    let text = source.withUnsafeBufferPointer {
      let utf8 = UnsafeBufferPointer(rebasing: $0[range])
      return isASCII
        ? String(decoding: utf8, as: UTF8.self) : String(validating: utf8, as: UTF8.self)
    }
    guard let text else { throw JSONError("has text that is not UTF-8 before byte \(position)") }
    return text
  }

  private mutating func escapedScalar() throws(JSONError) -> Unicode.Scalar {
    if take("u") { return try numberedScalar() }
    let scalar: Unicode.Scalar =
      switch next.map(Unicode.Scalar.init) {
      case "\"": "\""
      case "\\": "\\"
      case "/": "/"
      case "b": "\u{8}"
      case "f": "\u{C}"
      case "n": "\n"
      case "r": "\r"
      case "t": "\t"
      default: throw failure("has an unknown escape")
      }
    position += 1
    return scalar
  }

  private mutating func numberedScalar() throws(JSONError) -> Unicode.Scalar {
    let first = try codeUnit()
    if let scalar = Unicode.Scalar(first) { return scalar }
    if UTF16.isLeadSurrogate(first), take("\\"), take("u") {
      let second = try codeUnit()
      if UTF16.isTrailSurrogate(second),
        let scalar = Unicode.Scalar(0x10000 + UInt32(first & 0x3FF) << 10 + UInt32(second & 0x3FF))
      {
        return scalar
      }
    }
    throw failure("has half of a surrogate pair")
  }

  private mutating func codeUnit() throws(JSONError) -> UInt16 {
    var unit: UInt16 = 0
    for _ in 0..<4 {
      guard let byte = next, let digit = Character(Unicode.Scalar(byte)).hexDigitValue else {
        throw failure("has a `\\u` without four hexadecimal digits")
      }
      unit = unit << 4 | UInt16(digit)
      position += 1
    }
    return unit
  }
}
