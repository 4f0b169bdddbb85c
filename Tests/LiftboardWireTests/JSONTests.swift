import LiftboardJSON
import Testing

@Suite struct JSONTests {
  @Test(arguments: [
    #"{"a":[1,-2,3.5,true,null],"b":{}}"#, #""\"\\\n\u0000\u001f""#, #""é👩‍👩‍👧""#,
    "9223372036854775807", "-9223372036854775808",
  ])
  func compactTextComesBackAsItWas(text: String) throws {
    #expect(try JSON(parsing: Array(text.utf8)).encoded() == Array(text.utf8))
  }

  @Test(arguments: [
    "", "{", "[1,]", #"{"a":1,}"#, "{a:1}", "01", "1.", "-", "1e999", "NaN", "tru", "1 2",
    #""\ud800""#, #""\udc00\ud800""#, #""\x""#, "\"\n\"", #""\u12"#,
  ])
  func whatIsNotJSONIsRefused(text: String) {
    #expect(throws: JSONError.self) { try JSON(parsing: Array(text.utf8)) }
  }

  @Test(arguments: [[0xC0, 0x80], [0xFF], [0xED, 0xA0, 0x80], [0xE2, 0x82]] as [[UInt8]])
  func badUTF8IsNeverRepaired(bytes: [UInt8]) {
    #expect(throws: JSONError.self) { try JSON(parsing: [0x22] + bytes + [0x22]) }
  }

  @Test func aSurrogatePairIsOneCharacter() throws {
    #expect(try JSON(parsing: Array(#""\ud83d\ude00""#.utf8)) == "😀")
  }

  @Test func nestingEndsAt64() throws {
    func nested(_ depth: Int) -> [UInt8] {
      Array(repeating: 0x5B, count: depth) + Array(repeating: 0x5D, count: depth)
    }
    #expect(try JSON(parsing: nested(64)).array?.count == 1)
    #expect(throws: JSONError.self) { try JSON(parsing: nested(65)) }
  }
}
