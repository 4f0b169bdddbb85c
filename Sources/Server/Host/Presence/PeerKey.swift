import LiftboardCore

/// A peer's id, with its first bytes as a number. Keys are in the order of their ids, and nearly
/// always compare without a look at the text.
struct PeerKey: Comparable {
  let prefix: UInt64
  let id: PeerID

  init(_ id: PeerID) {
    let bytes = id.rawValue.utf8.prefix(8)
    prefix = bytes.reduce(0) { $0 << 8 | UInt64($1) } << (64 - 8 * bytes.count)
    self.id = id
  }

  static func < (left: PeerKey, right: PeerKey) -> Bool {
    left.prefix == right.prefix ? left.id.rawValue < right.id.rawValue : left.prefix < right.prefix
  }
}
