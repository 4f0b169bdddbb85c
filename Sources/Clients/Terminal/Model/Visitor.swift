import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardProtocol

/// Someone else who is at an item, without holding it.
struct Visitor {
  enum Activity {
    case pointing, reading, typing
  }

  let peer: Peer
  let activity: Activity

  private var style: Style { .peer(peer.color) }

  /// One column, for the frame beside the item.
  var mark: Span { Span("◂", style.bold) }

  var tag: Span {
    let name = peer.name.fitted(to: 12)
    return switch activity {
    case .pointing: Span(name, style)
    case .reading: Span("\(name) reading", style)
    case .typing: Span("\(name) typing…", style)
    }
  }

  /// Each peer once, at the item that they type in, or else have open, or else point at.
  static func all(on live: LiveBoard) -> [ItemID: [Visitor]] {
    let presence = live.presence
    var visitors: [ItemID: [Visitor]] = [:]
    for id in Set(presence.pointers.keys).union(presence.statuses.keys).sorted(by: {
      $0.rawValue < $1.rawValue
    }) {
      guard id != live.peer, presence.drags[id] == nil, let peer = presence.peers[id] else {
        continue
      }
      let status = presence.statuses[id]
      guard let item = status?.typingAt ?? status?.openCard ?? presence.pointers[id]?.item else {
        continue
      }
      let activity: Activity =
        status?.typingAt != nil ? .typing : status?.openCard != nil ? .reading : .pointing
      visitors[item, default: []].append(Visitor(peer: peer, activity: activity))
    }
    return visitors
  }
}
