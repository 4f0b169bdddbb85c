import LiftboardCore
import LiftboardProtocol

/// One peer's part of the presence, as it is now, which may be ahead of what has been shown.
final class PeerState {
  let id: PeerID
  var peer: Peer
  var status = PeerStatus()
  /// Nil until its first gesture, since most of a large audience only watches.
  var hand: Hand?
  var isConnected = true

  /// Whether it is among the peers to publish.
  var hasChanged = false
  /// Whether more has changed than its hand.
  var hasNewDetails = false

  init(_ id: PeerID, _ peer: Peer) {
    self.id = id
    self.peer = peer
  }

  var isGone: Bool { !isConnected && hand?.isBusy != true }
  var author: Author { Author(peer: id, name: peer.name, account: peer.account) }

  func perform(_ gesture: Gesture) {
    if hand == nil { hand = Hand() }
    hand?.perform(gesture)
  }

  func markPublished() {
    (hasChanged, hasNewDetails) = (false, false)
    hand?.needsProposal = false
  }
}
