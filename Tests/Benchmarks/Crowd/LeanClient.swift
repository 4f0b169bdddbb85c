import Glibc
import LiftboardCompression
import LiftboardHTTP
import LiftboardJSON
import LiftboardSockets
import LiftboardSystem
import LiftboardWebSocket

/// A WebSocket client that looks at frames where they lie, and parses no JSON.
final class LeanClient: ConnectionDelegate {
  /// Hears each message that is not compressed, and with `inflates` the others too.
  var onMessage: (Bytes) -> Void = { _ in }
  var inflates = false
  var attention: JSON?
  private(set) var presenceCount = 0
  private(set) var isWelcomed = false
  private(set) var wasDropped = false
  private(set) var bytesReceived = 0
  private(set) var seq = 0
  private(set) var missedEvents = false

  private let target: Target
  private let board: Target.Board
  private let name: String
  private let loop: EventLoop
  private var connection: Connection?
  private var isUpgraded = false
  private var history: String?
  private lazy var inflater = Inflater()
  private lazy var compression = Compression()

  init(number: Int, on board: Target.Board, of target: Target, loop: EventLoop) {
    self.name = "\(getpid())-\(number)"
    (self.board, self.target, self.loop) = (board, target, loop)
  }

  /// Drops any connection that it has, and resumes if it can.
  func connect() {
    connection?.delegate = nil
    connection?.close()
    (isUpgraded, isWelcomed) = (false, false)
    connection = try? Connection(
      to: target.address, tls: target.tls, verifying: "127.0.0.1", on: loop)
    connection?.delegate = self
    let handshake = ClientHandshake(
      host: "127.0.0.1", target: "/api/boards/\(board.id)/socket",
      offersDeflate: target.offersDeflate)
    connection?.write([handshake.request.encoded()])
  }

  func stopReading() { connection?.pauseReading() }

  func send(_ texts: [String]) {
    connection?.write([texts.flatMap { frame(Array($0.utf8), opcode: .text) }])
  }

  func received(_ buffer: UnsafeRawBufferPointer) -> Int {
    var used = 0
    if !isUpgraded {
      guard let end = Bytes(buffer).end(of: "\r\n\r\n") else { return 0 }
      (used, isUpgraded) = (end, true)
      sayHello()
    }
    while buffer.count - used >= 2 {
      let short = Int(buffer[used + 1])
      let start = used + (short == 127 ? 10 : short == 126 ? 4 : 2)
      guard start <= buffer.count else { break }
      let length = short < 126 ? short : buffer[used + 2..<start].reduce(0) { $0 << 8 | Int($1) }
      guard start + length <= buffer.count else { break }
      handle(UnsafeRawBufferPointer(rebasing: buffer[start..<start + length]), flags: buffer[used])
      used = start + length
    }
    bytesReceived += used
    return used
  }

  func drained() {}
  func deadlinePassed() {}
  func closed(_ error: SystemError?) { wasDropped = true }

  private func sayHello() {
    var hello: JSONObject = [
      "type": "hello", "protocol": 1, "key": .string(board.key), "client": .string(name),
      "name": .string("Person \(name)"),
    ]
    hello["since"] = history.map { ["history": .string($0), "seq": .int(seq)] }
    hello["attention"] = attention
    send([JSON.object(hello).description])
  }

  private func handle(_ payload: UnsafeRawBufferPointer, flags: UInt8) {
    switch flags & 0x4F {
    case 0x01:
      read(Bytes(payload))
    case 0x41 where inflates || !isWelcomed:
      let message = try? inflater.inflate(Array(payload) + [0, 0, 0xFF, 0xFF], limit: 64 << 20)
      message?.withUnsafeBytes { read(Bytes($0)) }
    case 0x08:
      wasDropped = true
    case 0x09:
      connection?.write([frame(Array(payload), opcode: .pong)])
    default:
      break
    }
  }

  private func read(_ message: Bytes) {
    if !isWelcomed {
      isWelcomed = true
      history = message.end(of: #""history":""#).map(message.text(at:))
      seq = message.end(of: #""seq":"#).flatMap { message.number(at: $0)?.value } ?? 0
    } else if message.starts(with: #"{"type":"events""#) {
      var offset = 0
      while let next = message.end(of: #"{"seq":"#, from: offset) {
        seq += 1
        if message.number(at: next)?.value != seq { missedEvents = true }
        offset = next
      }
    } else {
      presenceCount += 1
      onMessage(message)
    }
  }

  private func frame(_ payload: [UInt8], opcode: Opcode) -> [UInt8] {
    OutgoingMessage(payload, opcode: opcode)
      .clientFrame(mask: 0x5EED_CAFE, windowBits: nil, using: compression)
  }
}
