import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// One peer's entries in the maps of `presence`, at one moment. Each is encoded once, and shared by
/// the later records until it changes.
final class PeerRecord {
  /// In the order in which they are sent, each by the name of its map.
  enum Part: UInt8, CaseIterable {
    case peers, drags, pointers, anchors, statuses

    /// A client hides these by itself when the peer's drag ends.
    var endsWithDrag: Bool { self == .pointers || self == .anchors }
  }

  /// Each is a member of its map, as in `"id":value`.
  struct Members {
    var peer: [UInt8]?
    var drag: [UInt8]?
    var pointer: [UInt8]?
    var anchor: [UInt8]?
    var status: [UInt8]?
  }

  static let parts = Part.allCases

  let key: PeerKey
  let members: Members

  init(_ key: PeerKey, _ members: Members) {
    self.key = key
    self.members = members
  }

  convenience init(_ key: PeerKey, member: (Part) -> [UInt8]?) {
    self.init(
      key,
      Members(
        peer: member(.peers), drag: member(.drags), pointer: member(.pointers),
        anchor: member(.anchors), status: member(.statuses)))
  }

  convenience init(_ id: PeerID, in presence: Presence) {
    self.init(PeerKey(id)) { part in
      switch part {
      case .peers: presence.peers[id]?.encoded(for: id)
      case .drags: presence.drags[id]?.encoded(for: id)
      case .pointers: presence.pointers[id]?.encoded(for: id)
      case .anchors: presence.anchors[id]?.encoded(for: id)
      case .statuses: presence.statuses[id]?.encoded(for: id)
      }
    }
  }

  subscript(part: Part) -> [UInt8]? {
    switch part {
    case .peers: members.peer
    case .drags: members.drag
    case .pointers: members.pointer
    case .anchors: members.anchor
    case .statuses: members.status
    }
  }

  var hasHand: Bool { members.drag != nil || members.pointer != nil || members.anchor != nil }
}

extension PeerRecord: Equatable {
  static func == (left: PeerRecord, right: PeerRecord) -> Bool { left === right }
}

extension JSONWritable {
  /// The value as a peer's member of a map.
  func encoded(for peer: PeerID) -> [UInt8] {
    var writer = JSONWriter()
    writer.member(peer.rawValue, self)
    return writer.bytes
  }
}

/// These take records that are sorted by key.
extension [PeerRecord] {
  subscript(key: PeerKey) -> PeerRecord? {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if self[middle].key == key { return self[middle] }
      if self[middle].key < key { low = middle + 1 } else { high = middle }
    }
    return nil
  }

  /// Visits each peer that is in either, in order, with its record in each.
  func align(with other: Self, visit: (PeerKey, _ own: PeerRecord?, _ other: PeerRecord?) -> Void) {
    var index = 0
    for record in other {
      while index < count, self[index].key != record.key, self[index].key < record.key {
        visit(self[index].key, self[index], nil)
        index += 1
      }
      let isInBoth = index < count && self[index].key == record.key
      visit(record.key, isInBoth ? self[index] : nil, record)
      if isInBoth { index += 1 }
    }
    for record in self[index...] { visit(record.key, record, nil) }
  }
}
