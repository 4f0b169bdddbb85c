import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// One peer's entries in the maps of `presence`, at one moment. Records share the values that did
/// not change, so comparing two compares references, and each value is encoded at most once.
final class PeerRecord {
  /// In the order in which they are sent, each by the name of its map.
  enum Part: Int, CaseIterable {
    case peers, drags, pointers, anchors, statuses

    var isHand: Bool { self != .peers && self != .statuses }
    /// A client hides these by itself when the peer's drag ends.
    var endsWithDrag: Bool { self == .pointers || self == .anchors }
  }

  final class Value {
    private let value: any JSONWritable
    private(set) lazy var encoded = value.encoded()

    init(_ value: any JSONWritable) { self.value = value }
  }

  static let parts = Part.allCases

  let id: PeerID
  private let values: [Value?]

  init(_ id: PeerID, values: (Part) -> Value?) {
    self.id = id
    self.values = Self.parts.map(values)
  }

  convenience init(_ id: PeerID, in presence: Presence) {
    self.init(id) { part in
      switch part {
      case .peers: presence.peers[id].map(Value.init)
      case .drags: presence.drags[id].map(Value.init)
      case .pointers: presence.pointers[id].map(Value.init)
      case .anchors: presence.anchors[id].map(Value.init)
      case .statuses: presence.statuses[id].map(Value.init)
      }
    }
  }

  subscript(part: Part) -> Value? { values[part.rawValue] }

  var hasHand: Bool { self[.drags] != nil || self[.pointers] != nil || self[.anchors] != nil }
}

/// The step from one record of a peer to another. Nil stands for a peer that is not shown.
struct RecordChange {
  let old: PeerRecord?
  let new: PeerRecord?

  private var endsDrag: Bool { old?[.drags] != nil && new?[.drags] == nil }

  /// Whether a message that takes this step has an entry for the part.
  func sends(_ part: PeerRecord.Part) -> Bool {
    old?[part] !== new?[part] || (part.endsWithDrag && new?[part] != nil && endsDrag)
  }

  /// What that message does to a client that has `record`, which need not be ``old``.
  func applied(to record: PeerRecord?) -> PeerRecord? {
    guard old !== new, let id = (old ?? new)?.id else { return record }
    guard record !== old else { return new }
    return PeerRecord(id) { sends($0) ? new?[$0] : $0.endsWithDrag && endsDrag ? nil : record?[$0] }
  }
}
