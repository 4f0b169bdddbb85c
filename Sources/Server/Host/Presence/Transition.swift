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
  private let changedPeers: Set<PeerID>
  private var bundles: [Range<Int>: OutgoingBundle] = [:]
  private var latestBundle: (events: Range<Int>, bundle: OutgoingBundle)?

  init(from: PresenceSnapshot, to: PresenceSnapshot) {
    self.from = from
    self.to = to
    if let everything = to.everything {
      let update = everything.update(from: from.everything ?? Presence())
      messages = update.isEmpty ? [] : [OutgoingMessage(.presence(update))]
      changedPeers = []
    } else {
      let changes = to.changes(from: from)
      let message = OutgoingMessage.presence(
        changes, progress: to.progress.changes(from: from.progress),
        crowd: to.crowd == from.crowd ? nil : to.crowd)
      messages = message.map { [$0] } ?? []
      changedPeers = Set(changes.compactMap { ($0.new ?? $0.old)?.id })
    }
  }

  var isEmpty: Bool { messages.isEmpty }

  func changes(_ peer: PeerID) -> Bool { !changedPeers.isEmpty && changedPeers.contains(peer) }

  /// The latest events, and then this step, as one write.
  func bundle(of range: Range<Int>, in events: @autoclosure () -> EventBuffer) -> OutgoingBundle {
    if let latestBundle, latestBundle.events == range { return latestBundle.bundle }
    if latestBundle?.events.upperBound != range.upperBound { bundles = [:] }
    let bundle =
      bundles[range] ?? OutgoingBundle(events().messages(after: range.lowerBound) + messages)
    bundles[range] = bundle
    latestBundle = (range, bundle)
    return bundle
  }
}
