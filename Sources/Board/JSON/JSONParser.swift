extension JSON {
  /// The deepest nesting that parses, which bounds the parser's recursion.
  package static let maximumDepth = 64

  /// Parses RFC 8259 strictly. Bad UTF-8 and lone surrogates are errors, and are never repaired.
  package init(parsing bytes: [UInt8]) throws(JSONError) {
    var parser = JSONParser(bytes: bytes)
    self = try parser.document()
  }
}

struct JSONParser {
  let bytes: [UInt8]
  var position = 0
  private var depth = 0

  init(bytes: [UInt8]) { self.bytes = bytes }

  var next: UInt8? { position < bytes.count ? bytes[position] : nil }

  mutating func document() throws(JSONError) -> JSON {
    let value = try value()
    skipWhitespace()
    guard next == nil else { throw failure("goes on after its end") }
    return value
  }

  func failure(_ problem: String) -> JSONError {
    JSONError(next == nil ? "ends too early" : "\(problem) at byte \(position)")
  }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard next == UInt8(ascii: character) else { return false }
    position += 1
    return true
  }

  private mutating func value() throws(JSONError) -> JSON {
    skipWhitespace()
    switch next {
    case UInt8(ascii: "{"): return .object(try object())
    case UInt8(ascii: "["): return .array(try array())
    case UInt8(ascii: "\""): return .string(try string())
    case UInt8(ascii: "t"): return try literal("true", .bool(true))
    case UInt8(ascii: "f"): return try literal("false", .bool(false))
    case UInt8(ascii: "n"): return try literal("null", .null)
    default: return try number()
    }
  }

  private mutating func object() throws(JSONError) -> JSONObject {
    guard try open(until: "}") else { return JSONObject() }
    var members: [JSONObject.Member] = []
    // A message has more members than the objects inside it.
    members.reserveCapacity(depth == 1 ? 8 : 4)
    do throws(JSONError) {
      repeat {
        skipWhitespace()
        let name = try string()
        skipWhitespace()
        guard take(":") else { throw failure("lacks a colon") }
        members.append((name, try value()))
      } while try continues(until: "}")
    } catch {
      var error = error
      error.readSoFar = JSONObject(members: members)
      throw error
    }
    return JSONObject(members: members)
  }

  private mutating func array() throws(JSONError) -> [JSON] {
    guard try open(until: "]") else { return [] }
    var elements: [JSON] = []
    elements.reserveCapacity(3)
    repeat { elements.append(try value()) } while try continues(until: "]")
    return elements
  }

  /// Steps into a container, and tells whether there is anything in it.
  private mutating func open(until closer: Unicode.Scalar) throws(JSONError) -> Bool {
    guard depth < JSON.maximumDepth else {
      throw failure("is nested more than \(JSON.maximumDepth) deep")
    }
    position += 1
    skipWhitespace()
    if take(closer) { return false }
    depth += 1
    return true
  }

  private mutating func continues(until closer: Unicode.Scalar) throws(JSONError) -> Bool {
    skipWhitespace()
    if take(",") { return true }
    guard take(closer) else { throw failure("lacks a comma or `\(closer)`") }
    depth -= 1
    return false
  }

  private mutating func literal(_ word: String, _ value: JSON) throws(JSONError) -> JSON {
    guard bytes[position...].starts(with: word.utf8) else { throw failure("has an unknown word") }
    position += word.utf8.count
    return value
  }

  private mutating func number() throws(JSONError) -> JSON {
    let start = position
    let isNegative = take("-")
    let firstDigit = position
    if !take("0") { try skipDigits() }
    let integerEnd = position
    if take(".") { try skipDigits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try skipDigits()
    }
    // Eighteen digits always fit.
    if position == integerEnd, integerEnd - firstDigit <= 18 {
      let magnitude = (firstDigit..<integerEnd).reduce(0) { $0 * 10 + Int(bytes[$1] & 0x0F) }
      return .int(isNegative ? -magnitude : magnitude)
    }
    let text = String(decoding: bytes[start..<position], as: UTF8.self)
    if let value = Int(text) { return .int(value) }
    guard let value = Double(text), value.isFinite else {
      position = start
      throw failure("has a number that is too large")
    }
    return .double(value)
  }

  private mutating func skipDigits() throws(JSONError) {
    let start = position
    while let byte = next, byte &- UInt8(ascii: "0") < 10 { position += 1 }
    guard position > start else { throw failure("has an unexpected character") }
  }

  private mutating func skipWhitespace() {
    while let byte = next, byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 {
      position += 1
    }
  }
}
