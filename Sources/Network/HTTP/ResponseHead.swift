package struct ResponseHead: Equatable, Sendable {
  package let status: Status
  package var headers: Headers

  package init(_ status: Status, headers: Headers = [:]) {
    self.status = status
    self.headers = headers
  }

  /// RFC 9112 §4.
  init(_ raw: HeadParser.RawHead) throws(HTTPError) {
    let parts = raw.startLine.split(separator: 0x20, maxSplits: 2)
    guard parts.count >= 2, parts[0].starts(with: "HTTP/1.".utf8), parts[1].count == 3,
      let code = Int(String(decoding: parts[1], as: UTF8.self)), code >= 100
    else { throw .malformed("The answer is not HTTP/1.1.") }
    self.init(Status(code), headers: raw.headers)
  }

  package func encoded() -> [UInt8] {
    var bytes = Array("HTTP/1.1 \(status.code) \(status.phrase)\r\n".utf8)
    headers.write(to: &bytes)
    return bytes
  }
}
