import LiftboardHTTP
import Testing

@Suite struct HTTPTests {
  /// Offers the text a few bytes at a time, as a slow socket would.
  func read(_ text: String, step: Int = .max) throws(HTTPError) -> (
    head: RequestHead, body: String
  )? {
    var (parser, unread, rest) = (HeadParser(limit: 256), [UInt8](), Array(text.utf8)[...])
    var (request, body) = ((head: RequestHead, decoder: BodyDecoder)?.none, [UInt8]())
    while !rest.isEmpty {
      unread += rest.prefix(step)
      rest = rest.dropFirst(step)
      if request == nil,
        let (head, length) = try unread.offered({ bytes throws(HTTPError) in
          try parser.request(in: bytes)
        })
      {
        request = (head, try BodyDecoder(for: head))
        unread.removeFirst(length)
      }
      let used = try unread.offered { bytes throws(HTTPError) in
        try request?.decoder.decode(bytes, into: &body)
      }
      unread.removeFirst(used ?? 0)
    }
    guard let request, request.decoder.isFinished else { return nil }
    return (request.head, String(decoding: body, as: UTF8.self))
  }

  @Test(arguments: [1, 2, 7, .max])
  func aChunkedRequestMayBeCutAnywhere(step: Int) throws {
    let text =
      "POST /a%20b/c?x=%C3%A9 HTTP/1.1\r\nhOsT: h\r\nTransfer-Encoding: chunked\r\n\r\n"
      + "3;note=1\r\nabc\r\nA\r\n0123456789\r\n0\r\nTrailer: t\r\n\r\n"
    let request = try #require(try read(text, step: step))
    #expect(request.head.path == ["a b", "c"] && request.head.query("x") == "é")
    #expect(request.body == "abc0123456789")
  }

  @Test(arguments: [
    "Content-Length: 1\r\nTransfer-Encoding: chunked", "Content-Length: 1\r\nContent-Length: 2",
    "Content-Length: -1", "Content-Length: +1", "Content-Length: 99999999999999999999",
    "Content-Length : 1", "Name: a\r\n folded", "No colon", "Host: second", "Name: a\u{0}b",
  ])
  func aHeadThatCouldBeReadTwoWaysIsRefused(fields: String) {
    let error = #expect(throws: HTTPError.self) {
      try read("POST / HTTP/1.1\r\nHost: h\r\n\(fields)\r\n\r\n")
    }
    #expect(error?.status == .badRequest)
  }

  @Test(arguments: ["g\r\n", "ffffffffffffffffff\r\n", "1\r\nab\r\n", "-1\r\n"])
  func aBadChunkIsRefused(chunk: String) {
    #expect(throws: HTTPError.self) {
      try read("POST / HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n\(chunk)")
    }
  }

  @Test func aHeadIsRefusedAsSoonAsItIsTooLong() {
    let error = #expect(throws: HTTPError.self) {
      try read("GET / HTTP/1.1\r\nName: " + String(repeating: "x", count: 300), step: 50)
    }
    #expect(error?.status == .headersTooLarge)
  }

  @Test func aValueCannotStartAnotherField() {
    let head = ResponseHead(.ok, headers: ["Name": "a\r\nSet-Cookie: b"])
    #expect(head.encoded().count { $0 == 0x0A } == 3)
  }
}

extension [UInt8] {
  func offered<Value, Failure>(_ body: (UnsafeRawBufferPointer) throws(Failure) -> Value)
    throws(Failure) -> Value
  {
    try withUnsafeBytes { bytes in Result { () throws(Failure) in try body(bytes) } }.get()
  }
}
