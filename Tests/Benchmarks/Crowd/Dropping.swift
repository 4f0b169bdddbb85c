import LiftboardJSON
import LiftboardSockets

/// One client on each board keeps a number of drops on their way, each of which moves a card to
/// another list.
///
/// Safe to share because it is used only on its loop.
final class Dropping: @unchecked Sendable {
  private let target: Target
  private let loop: EventLoop
  private let seconds: Int
  private let window: Int
  private let cardCount: Int
  /// Whether each drop has a lift and a hover before it.
  private let drags: Bool
  private var clients: [LeanClient] = []

  init(_ settings: JSONObject) throws {
    target = try Target(settings)
    loop = try EventLoop()
    seconds = try settings.required("seconds")
    window = try settings.required("window")
    cardCount = try settings.required("cards")
    drags = try settings.optional("drags") ?? false
  }

  func run() async throws -> JSON {
    await loop.run { [self] in
      clients = target.boards.map { LeanClient(number: 0, on: $0, of: target, loop: loop) }
      for client in clients { client.connect() }
    }
    try await loop.wait { [self] in clients.allSatisfy(\.isWelcomed) }
    await loop.run { [self] in clients.forEach(keepBusy) }
    try await Task.sleep(for: .seconds(1))

    let before = await eventCount
    var figures = try await target.meter { try await Task.sleep(for: .seconds(seconds)) }
    figures["drops"] = .int(await eventCount - before)
    figures["dropped"] = .int(
      await loop.run { [self] in clients.count { $0.wasDropped || $0.missedEvents } })
    return .object(figures)
  }

  /// Events are counted, not answers, so a drop that changed nothing earns nothing.
  private var eventCount: Int {
    get async { await loop.run { [self] in clients.reduce(0) { $0 + $1.seq } } }
  }

  private func keepBusy(_ client: LeanClient) {
    var (sent, owed) = (0, window)
    func topUp() {
      client.send((sent..<sent + owed).flatMap(messages(ofDrop:)))
      (sent, owed) = (sent + owed, 0)
    }
    client.onMessage = { [loop] message in
      guard message.starts(with: #"{"type":"result""#) else { return }
      owed += 1
      if owed == 1 { loop.later(topUp) }
    }
    topUp()
  }

  /// Card n starts in list n % 3, and lands behind the card that was moved there last.
  private func messages(ofDrop count: Int) -> [String] {
    let card = count % cardCount
    let list = (card + count / cardCount + 1) % 3
    let aim = #"{"in":"list\#(list)","after":"c\#((card + cardCount - 3) % cardCount)"}"#
    let drag = [
      #"{"type":"lift","items":["c\#(card)"]}"#,
      #"{"type":"hover","to":\#(aim),"at":["c\#(card)",500,500]}"#,
    ]
    return (drags ? drag : []) + [
      #"{"type":"op","id":"o\#(count)","kind":"drop","items":[{"move":"c\#(card)"}],"to":\#(aim)}"#
    ]
  }
}
