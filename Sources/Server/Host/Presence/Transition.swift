import LiftboardCore
import LiftboardProtocol
import LiftboardWebSocket

/// What takes a client from one snapshot to another. It is encoded, framed and compressed once for
/// all who make that step.
final class Transition {
  let from: PresenceSnapshot
  let to: PresenceSnapshot
  /// One message, or none.
  let messages: [OutgoingMessage]
  /// The prefixes of the keys of the peers that it changes.
  private let changedPeers: [UInt64]
  private var bundles: [Range<Int>: OutgoingBundle] = [:]
  private var latestBundle: (events: Range<Int>, bundle: OutgoingBundle)?

  convenience init(from: PresenceSnapshot, to: PresenceSnapshot) {
    if let everything = to.everything {
      self.init(from: from, to: to, by: everything.update(from: from.everything ?? Presence()))
    } else {
      self.init(from: from, to: to, making: to.changes(from: from))
    }
  }

  /// Between two snapshots of everything.
  init(from: PresenceSnapshot, to: PresenceSnapshot, by update: PresenceUpdate) {
    (self.from, self.to, changedPeers) = (from, to, [])
    messages = update.isEmpty ? [] : [OutgoingMessage(.presence(update))]
  }

  private init(from: PresenceSnapshot, to: PresenceSnapshot, making changes: [RecordChange]) {
    (self.from, self.to, changedPeers) = (from, to, changes.map(\.key.prefix))
    let message = OutgoingMessage.presence(
      changes, progress: to.progress.changes(from: from.progress),
      crowd: to.crowd == from.crowd ? nil : to.crowd)
    messages = message.map { [$0] } ?? []
  }

  var isEmpty: Bool { messages.isEmpty }

  /// Every client asks, so it compares only the start of the id. It never misses a change.
  func mayChange(_ peer: PeerKey) -> Bool { changedPeers.contains(peer.prefix) }

  /// The latest events, and then this step, as one write.
  func bundle(of range: Range<Int>, in events: @autoclosure () -> EventBuffer) -> OutgoingBundle {
    if let latestBundle, latestBundle.events == range { return latestBundle.bundle }
    if let (latest, bundle) = latestBundle {
      if latest.upperBound == range.upperBound { bundles[latest] = bundle } else { bundles = [:] }
    }
    let bundle =
      bundles[range]
      ?? OutgoingBundle(
        range.isEmpty ? messages : events().messages(after: range.lowerBound) + messages)
    latestBundle = (range, bundle)
    return bundle
  }
}
