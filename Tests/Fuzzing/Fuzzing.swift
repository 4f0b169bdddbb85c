// The entry point for libFuzzer. `Tests/Fuzzing/run` builds it, and LIFTBOARD_FUZZ names the parser.
import Glibc
import LiftboardCoordinator
import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardMarkdown
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardWebSocket
import LiftboardWording

@testable import LiftboardTerminal

private let parser = getenv("LIFTBOARD_FUZZ").map { String(cString: $0) }

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeRawBufferPointer(start: start, count: count))
  switch parser {
  case "http": try? readRequest(bytes)
  case "frames": try? readFrames(bytes)
  case "messages": converse(bytes)
  case "imports": importAndExport(bytes)
  case "sheets": preview(bytes)
  case "tools": preview(Array("{".utf8) + bytes)
  case "workbooks": readWorkbook(bytes)
  case "archives": readArchive(bytes)
  case "history": replayHistory(bytes)
  case "terminal": readKeys(bytes)
  case "markdown": precondition(!Markdown.html(bytes).lowercased().contains("<script"))
  default: fatalError("LIFTBOARD_FUZZ must name a parser.")
  }
  return 0
}

/// Offers the bytes in pieces, as a socket would. `take` returns how many it has used.
private func trickle(_ bytes: [UInt8], _ take: (UnsafeRawBufferPointer) throws -> Int) rethrows {
  var (unread, rest) = ([UInt8](), bytes[...])
  while case let piece = rest.prefix(1 + bytes.count % 37), !piece.isEmpty {
    unread += piece
    rest.removeFirst(piece.count)
    while !unread.isEmpty, case let used = try unread.withUnsafeBytes(take), used > 0 {
      unread.removeFirst(used)
    }
  }
}

private func readRequest(_ bytes: [UInt8]) throws {
  var (heads, decoder, body) = (HeadParser(limit: 2048), BodyDecoder?.none, [UInt8]())
  _ = try? bytes.withUnsafeBytes { bytes in
    var parser = HeadParser(limit: 2048)
    return try parser.response(in: bytes).map { try BodyDecoder(for: $0.0) }
  }
  try trickle(bytes) { bytes in
    if decoder?.isFinished == false { return try decoder?.decode(bytes, into: &body) ?? 0 }
    guard let (head, length) = try heads.request(in: bytes) else { return 0 }
    _ = (head.path, head.query("token"), head.keepsAlive, try? ServerHandshake(answering: head))
    decoder = try BodyDecoder(for: head)
    return length
  }
}

private func readFrames(_ bytes: [UInt8]) throws {
  let side: Side = bytes.count > 1 && bytes[1] >= 0x80 ? .server : .client
  var decoder = MessageDecoder(for: side, limit: 4096, compression: Compression())
  try trickle(bytes) { bytes in
    let (incoming, used) = try decoder.decode(bytes)
    if case .text(let text) = incoming {
      precondition(text.count <= 4096 && String(validating: text, as: UTF8.self) != nil)
    }
    return used
  }
}

/// Each line is a message to a room, from two people in turn. A replica must be able to follow.
private func converse(_ bytes: [UInt8]) {
  let now = Moment(uptime: .zero, unixSeconds: 0)
  var (replica, results) = (Board(title: ""), [OpKey: StoredResult]())
  let stored = StoredBoard(
    state: BoardState(board: replica),
    lineage: Lineage([], seq: 0, newID: "h"),
    recentEvents: [], replayed: LogSize())
  var room = Room(stored, at: now)
  for (index, line) in bytes.split(separator: 0x0A).map(Array.init).enumerated() {
    let author = Author(peer: PeerID(rawValue: "p\(index % 2)"), name: "")
    room.join(author)
    _ = try? ServerMessage(decoding: line)
    switch try? ClientMessage(decoding: line) {
    case .op(let op): room.submit(op, by: author, as: .editor, from: Requester(0))
    case .lift(let lift): room.perform(.lift(lift), by: author.peer)
    case .hover(let hover): room.perform(.hover(hover), by: author.peer)
    case .point(let point): room.perform(.point(point), by: author.peer)
    case .status(let status): room.show(status, of: author.peer)
    case .hello(let hello): _ = hello.since.map { room.canResume(from: $0) }
    default: continue
    }
    if room.beginLookup() != nil { room.lookupFinished(results, at: now) }
    if let batch = room.beginCommit() {
      for (key, result) in batch.results { results[key] = result }
      room.commitFinished(at: now)
      for record in batch.records {
        _ = Narrator(board: room.committed.board).activity(EventSummary(record.entry))
      }
    }
    for message in room.takeDelivery().events {
      guard case .events(let events) = try? ServerMessage(decoding: message) else { fatalError() }
      for change in events.flatMap(\.changes) { replica.apply(change) }
      replica.seq += events.count
    }
    precondition(replica == room.committed.board)
  }
}

private func readKeys(_ bytes: [UInt8]) {
  var decoder = InputDecoder()
  for piece in bytes.split(separator: 0xFE) {
    _ = decoder.decode(piece) + decoder.pausePassed()
  }
  _ = String(decoding: bytes, as: UTF8.self).pastedPaths(home: "/") { $0.count % 2 == 0 }
}
