import LiftboardRoom
import LiftboardWebSocket

/// What everyone gets in one tick. Each message is encoded, framed and compressed only once.
final class Broadcast {
  let events: [OutgoingMessage]
  /// One message, or none.
  let presence: [OutgoingMessage]
  let all: OutgoingBundle

  init(_ delivery: Delivery) {
    events = delivery.events.map { OutgoingMessage($0) }
    presence = delivery.presence.isEmpty ? [] : [OutgoingMessage(.presence(delivery.presence))]
    all = OutgoingBundle(events + presence)
  }
}
