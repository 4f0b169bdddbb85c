import LiftboardCompression
import LiftboardCore
import LiftboardProtocol

/// A committed board as JSON, without its last brace.
package struct EncodedSnapshot: Sendable {
  package let seq: Int
  package let body: SharedBody
}

/// Has a board encoded once for each `seq`, however many ask for it.
final class SnapshotCache {
  typealias Reply = (EncodedSnapshot?) -> Void

  /// Long enough for a storm of joiners. After that it would only take from the memory budget.
  private static let lifetime = Duration.seconds(5)

  private let audience: any Audience
  private let clock: any HostClock
  private let expiry: DeadlineTimer
  private var latest: EncodedSnapshot?
  private var waiting: [Int: [Reply]] = [:]
  private var isClosed = false

  init(audience: any Audience, clock: any HostClock) {
    self.audience = audience
    self.clock = clock
    expiry = DeadlineTimer(on: clock)
  }

  /// Replies at once if it has this `seq` already, and with nil if there is no memory for it.
  func snapshot(of board: Board, reply: @escaping Reply) {
    let seq = board.seq
    if let latest, latest.seq == seq { return reply(latest) }
    waiting[seq, default: []].append(reply)
    guard waiting[seq]?.count == 1 else { return }
    audience.encodeSnapshot(of: board) { [self] body in
      latest = body.map { EncodedSnapshot(seq: seq, body: $0) }
      expiry.cancel()
      if !isClosed { expiry.set(to: clock.uptime + Self.lifetime) { [self] in latest = nil } }
      let snapshot = latest
      for reply in waiting.removeValue(forKey: seq) ?? [] { reply(snapshot) }
    }
  }

  /// Its timer would otherwise keep it, and its snapshot, after the board has gone.
  func close() {
    isClosed = true
    expiry.cancel()
  }
}
