import LiftboardWebSocket

/// The `events` messages that some client has not been sent yet. Each client has a position in it.
struct EventBuffer {
  private var start = 0
  private var buffered: [OutgoingMessage] = []

  var end: Int { start + buffered.count }
  var isEmpty: Bool { buffered.isEmpty }
  var byteCount: Int { buffered.reduce(0) { $0 + $1.byteCount } }

  mutating func append(_ messages: [OutgoingMessage]) { buffered += messages }

  func messages(after position: Int) -> [OutgoingMessage] { Array(buffered[(position - start)...]) }

  /// Every client has reached `position`.
  mutating func discard(before position: Int) {
    buffered.removeFirst(position - start)
    start = position
  }
}
