import LiftboardHTTP
import Testing

@Suite struct NegotiationTests {
  @Test(arguments: [
    ("gzip", true), ("gzip;q=1.0, identity; q=0.5", true), ("br, GZIP ; Q=0.1", true), ("*", true),
    ("gzip;q=0", false), ("gzip;q=0.000, *", false), ("identity", false), ("gzip;q=x", false),
  ])
  func gzipIsAcceptedByItsWeight(field: String, isAccepted: Bool) {
    #expect(RequestHead("GET", "/", headers: ["Accept-Encoding": field]).acceptsGzip == isAccepted)
  }

  @Test(arguments: [(#""a""#, true), (#""b", W/"a""#, true), ("*", true), (#"W/"b""#, false)])
  func tagsAreComparedWeakly(field: String, matches: Bool) {
    let head = RequestHead("GET", "/", headers: ["If-None-Match": field])
    #expect(head.hasCopy(tagged: #""a""#) == matches && head.hasCopy(tagged: #"W/"a""#) == matches)
  }

  @Test(
    arguments: [
      ("bytes=0-0", .part(0..<1)), ("bytes=2-", .part(2..<10)), ("bytes=-3", .part(7..<10)),
      ("bytes=-99", .part(0..<10)), ("bytes=5-99999999999999999999999", .part(5..<10)),
      ("bytes=10-", .unsatisfiable), ("bytes=-0", .unsatisfiable), ("bytes=3-2", .whole),
      ("bytes=0-1,4-5", .whole), ("bytes=-", .whole), ("bytes=+1-2", .whole), ("cards=1-2", .whole),
    ] as [(String, RequestHead.RangeRequest)])
  func aRangeIsClampedOrIgnored(field: String, expected: RequestHead.RangeRequest) {
    var head = RequestHead("GET", "/", headers: ["Range": field])
    #expect(head.range(ofLength: 10, tagged: #""a""#) == expected)
    head.headers["If-Range"] = #""other""#
    #expect(head.range(ofLength: 10, tagged: #""a""#) == .whole)
  }
}
