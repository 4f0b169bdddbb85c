extension [UInt8] {
  /// As one chunk of a body (RFC 9112 §7.1). An empty chunk is the last.
  var chunked: [[UInt8]] {
    [Array("\(String(count, radix: 16))\r\n".utf8), self, Array("\r\n".utf8)]
  }
}
