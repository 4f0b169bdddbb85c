/// Finds and splits the head of a request or a response (RFC 9112 §2).
package struct HeadParser {
  struct RawHead {
    let startLine: ArraySlice<UInt8>
    let headers: Headers
    let length: Int
  }

  private let limit: Int
  /// How far the search for the head's end has come, so that a trickle is not searched again.
  private var searched = 0

  package init(limit: Int) { self.limit = limit }

  /// The request's head and its length, once `bytes` holds all of it. Until then, call again with
  /// the same bytes and more.
  package mutating func request(in bytes: UnsafeRawBufferPointer) throws(HTTPError)
    -> (head: RequestHead, length: Int)?
  {
    guard let raw = try head(in: bytes) else { return nil }
    return (try RequestHead(raw), raw.length)
  }

  /// Like ``request(in:)``.
  package mutating func response(in bytes: UnsafeRawBufferPointer) throws(HTTPError)
    -> (head: ResponseHead, length: Int)?
  {
    guard let raw = try head(in: bytes) else { return nil }
    return (try ResponseHead(raw), raw.length)
  }

  private mutating func head(in bytes: UnsafeRawBufferPointer) throws(HTTPError) -> RawHead? {
    // Some clients send a spare line end after a body (§2.2).
    let start = bytes.starts(with: "\r\n".utf8) ? 2 : 0
    if bytes.count > start, !bytes[start].isTokenCharacter, bytes[start] != .carriageReturn {
      throw .malformed("This is not HTTP. If the address begins with https, try http.")
    }
    guard let end = try endOfHead(in: bytes) else { return nil }
    searched = 0
    let lines = Array(bytes[start..<end]).split(separator: .lineFeed).map { $0.dropLast() }
    var headers = Headers()
    for line in lines.dropFirst().dropLast() { try Self.addField(line, to: &headers) }
    return RawHead(startLine: lines[0], headers: headers, length: end)
  }

  private mutating func endOfHead(in bytes: UnsafeRawBufferPointer) throws(HTTPError) -> Int? {
    while searched < min(bytes.count, limit) {
      let index = searched
      searched += 1
      guard bytes[index] == .lineFeed else { continue }
      // Proxies disagree about a bare line feed, and that is how requests get smuggled.
      guard index > 0, bytes[index - 1] == .carriageReturn else {
        throw .malformed("Each line of the head must end with CR LF.")
      }
      if index >= 3, bytes[index - 2] == .lineFeed { return searched }
    }
    guard searched < limit else {
      throw HTTPError(.headersTooLarge, "The headers are longer than \(limit >> 10) KB.")
    }
    return nil
  }

  /// §5. A folded line begins with a blank, and so fails as a name.
  private static func addField(_ line: ArraySlice<UInt8>, to headers: inout Headers)
    throws(HTTPError)
  {
    let name = line.prefix(while: \.isTokenCharacter)
    guard !name.isEmpty, line.dropFirst(name.count).first == UInt8(ascii: ":") else {
      throw .malformed("A header must be a name, a colon and a value.")
    }
    let value = line.dropFirst(name.count + 1).trimmingBlanks()
    guard value.allSatisfy({ ($0 >= 0x20 && $0 != 0x7F) || $0 == 0x09 }) else {
      throw .malformed("A header has a control character in its value.")
    }
    // A value is opaque bytes, such as another site's cookie. Latin-1 keeps each one as it is.
    let text =
      String(validating: value, as: UTF8.self)
      ?? String(String.UnicodeScalarView(value.map(Unicode.Scalar.init)))
    headers.add(String(decoding: name, as: UTF8.self), text)
  }
}
