package struct RequestHead: Equatable, Sendable {
  package let method: String
  /// The path and query, as they were sent.
  package let target: String
  package var headers: Headers
  package private(set) var isHTTP10 = false

  package init(_ method: String, _ target: String, headers: Headers = [:]) {
    self.method = method
    self.target = target
    self.headers = headers
  }

  /// RFC 9112 §3.
  init(_ raw: HeadParser.RawHead) throws(HTTPError) {
    let parts = raw.startLine.split(separator: 0x20, omittingEmptySubsequences: false)
    guard parts.count == 3, !parts[0].isEmpty, parts[0].allSatisfy(\.isTokenCharacter),
      !parts[1].isEmpty, parts[1].allSatisfy({ (0x21..<0x7F).contains($0) }),
      parts[2].starts(with: "HTTP/".utf8)
    else { throw .malformed("The first line must be a method, a path and a version.") }

    let words = parts.map { String(decoding: $0, as: UTF8.self) }
    guard words[2] == "HTTP/1.1" || words[2] == "HTTP/1.0" else {
      throw HTTPError(.versionNotSupported, "This server speaks HTTP/1.1.")
    }
    self.init(words[0], Self.originForm(of: words[1]), headers: raw.headers)
    isHTTP10 = words[2] == "HTTP/1.0"
    guard headers.values(of: "Host").count == 1 || (isHTTP10 && headers["Host"] == nil) else {
      throw .malformed("A request needs exactly one Host header.")
    }
  }

  package var keepsAlive: Bool { !isHTTP10 && !headers.list("Connection").contains("close") }

  package var expectsContinue: Bool { !isHTTP10 && headers.list("Expect") == ["100-continue"] }

  /// The decoded segments of the path, or nil if one cannot be decoded. `/` has none.
  package var path: [String]? {
    let path = target.utf8.prefix { $0 != UInt8(ascii: "?") }.dropFirst()
    if path.isEmpty { return [] }
    let segments = path.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    let decoded = segments.compactMap { String(percentDecoding: $0) }
    return decoded.count == segments.count ? decoded : nil
  }

  /// The first value of a query parameter.
  package func query(_ name: String) -> String? {
    let query = target.utf8.drop { $0 != UInt8(ascii: "?") }.dropFirst()
    let prefix = "\(name)=".utf8
    return query.split(separator: UInt8(ascii: "&")).first { $0.starts(with: prefix) }
      .flatMap { String(percentDecoding: $0.dropFirst(prefix.count)) }
  }

  package func encoded() -> [UInt8] {
    var bytes = Array("\(method) \(target) HTTP/1.1\r\n".utf8)
    headers.write(to: &bytes)
    return bytes
  }

  /// A server must also take a whole URL as the target (§3.2.2).
  private static func originForm(of target: String) -> String {
    guard !target.hasPrefix("/") else { return target }
    let parts = target.split(separator: "/", maxSplits: 3, omittingEmptySubsequences: false)
    return "/" + (parts.count == 4 ? parts[3] : parts.count == 3 ? "" : target[...])
  }
}
