import LiftboardCore

/// Custom fields conflict name by name. A name is what somebody wrote, and must not outlive its card
/// in a checkpoint, so the index has only its hash.
extension ConflictIndex.ItemWrites {
  /// By itself, it stands for every name that has been forgotten.
  private static let prefix = "custom#"

  mutating func noteEditing(customFields names: [String], _ stamp: ConflictIndex.Stamp) {
    if edited.count > Limits.setMembers * 3 {
      edited = edited.filter { !$0.key.hasPrefix(Self.prefix) }
      edited[Self.prefix] = edited["custom"]
    }
    for name in names { edited[Self.key(for: name), default: .init()].add(stamp) }
  }

  func lastAuthor(ofCustomField name: String, otherThan peer: PeerID, since seq: Int) -> Author? {
    edited[Self.key(for: name)]?.lastAuthor(otherThan: peer, since: seq)
      ?? edited[Self.prefix]?.lastAuthor(otherThan: peer, since: seq)
  }

  /// FNV-1a. It is part of the stored format.
  private static func key(for name: String) -> String {
    let hash = name.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) {
      ($0 ^ UInt64($1)) &* 0x100_0000_01B3
    }
    return prefix + String(hash, radix: 36)
  }
}
