import LiftboardCompression
import LiftboardHTTP
import LiftboardWebSocket
import Testing

/// Autobahn examines the frames far more closely. These are the limits and the sharing, which it
/// cannot see.
@Suite struct WebSocketTests {
  let compression = Compression()

  func decode(_ bytes: [UInt8], as side: Side, step: Int = .max) throws(CloseReason)
    -> [MessageDecoder
    .Incoming]
  {
    var decoder = MessageDecoder(for: side, limit: 4096, compression: compression)
    var (messages, unread, rest) = ([MessageDecoder.Incoming](), [UInt8](), bytes[...])
    while !rest.isEmpty {
      unread += rest.prefix(step)
      rest = rest.dropFirst(step)
      let result = try unread.offered { bytes throws(CloseReason) in try decoder.decode(bytes) }
      unread.removeFirst(result.used)
      if let message = result.incoming { messages.append(message) }
    }
    return messages
  }

  @Test(arguments: [0, 125, 126, 4096], [nil, 9, 15])
  func aClientsMessageArrivesWholeAByteAtATime(length: Int, windowBits: Int?) throws {
    let payload = Array(repeating: Array("é".utf8), count: length / 2).flatMap(\.self)
    let frame = OutgoingMessage(payload)
      .clientFrame(mask: 0x1234_5678, windowBits: windowBits, using: compression)
    #expect(try decode(frame, as: .server, step: 1) == [.text(payload)])
  }

  @Test(arguments: [nil, 10, 15])
  func aSharedTailJoinsItsHeadWithOrWithoutCompression(windowBits: Int?) throws {
    let (head, tail) = (Array("hello ".utf8), Array(repeating: UInt8(ascii: "x"), count: 2000))
    let frame = OutgoingMessage(head: head, body: SharedBody(tail.dropLast()), tail: tail.suffix(1))
      .serverFrame(windowBits: windowBits, using: compression)
    #expect(try decode(frame.flatMap(\.self), as: .client) == [.text(head + tail)])
  }

  @Test func aLongFrameIsRefusedByItsHeaderAlone() {
    let header: [UInt8] = [0x81, 0xFF, 0x7F, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0]
    #expect(
      #expect(throws: CloseReason.self) { try decode(header, as: .server) }?.code == .tooLarge)
  }

  @Test func theLimitCountsInflatedBytes() {
    let frame = OutgoingMessage(Array(repeating: 0x20, count: 4097))
      .clientFrame(mask: 1, windowBits: 15, using: compression)
    #expect(frame.count < 100)
    #expect(#expect(throws: CloseReason.self) { try decode(frame, as: .server) }?.code == .tooLarge)
  }

  /// The example of RFC 6455 §1.3.
  @Test func theHandshakeTakesConnectionAsAListInAnyCase() throws {
    let headers: Headers = [
      "Connection": "keep-alive, UPGRADE", "Upgrade": "WebSocket", "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    ]
    let handshake = try ServerHandshake(answering: RequestHead("GET", "/", headers: headers))
    #expect(handshake.response.headers["Sec-WebSocket-Accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=")
  }
}
