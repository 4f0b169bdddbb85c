import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWebSocket

/// The step from one record of a peer to another. Nil stands for a peer that is not shown.
struct RecordChange {
  let key: PeerKey
  let old: PeerRecord?
  let new: PeerRecord?
  private let endsDrag: Bool
  /// A bit for each part that is sent.
  private var sent: UInt8 = 0

  init(_ key: PeerKey, from old: PeerRecord?, to new: PeerRecord?) {
    (self.key, self.old, self.new) = (key, old, new)
    endsDrag = old?.members.drag != nil && new?.members.drag == nil
    note(.peers, from: old?.members.peer, to: new?.members.peer)
    note(.drags, from: old?.members.drag, to: new?.members.drag)
    note(.pointers, from: old?.members.pointer, to: new?.members.pointer)
    note(.anchors, from: old?.members.anchor, to: new?.members.anchor)
    note(.statuses, from: old?.members.status, to: new?.members.status)
  }

  /// Whether a message that takes this step has an entry for the part.
  func sends(_ part: PeerRecord.Part) -> Bool { sent & 1 << part.rawValue != 0 }

  /// What that message does to a client that has `record`, which need not be ``old``.
  func applied(to record: PeerRecord?) -> PeerRecord? {
    guard old !== new else { return record }
    guard record !== old else { return new }
    return PeerRecord(key) {
      sends($0) ? new?[$0] : $0.endsWithDrag && endsDrag ? nil : record?[$0]
    }
  }

  private mutating func note(_ part: PeerRecord.Part, from old: [UInt8]?, to new: [UInt8]?) {
    if old != new || (endsDrag && part.endsWithDrag && new != nil) { sent |= 1 << part.rawValue }
  }
}

extension OutgoingMessage {
  private static let mapNames = PeerRecord.parts.map { "\($0)" }

  /// A `presence` message, or nil if it would be empty.
  static func presence(
    _ changes: [RecordChange], progress: [ItemID: Int?] = [:], crowd: CrowdSize? = nil
  ) -> OutgoingMessage? {
    var isEmpty = progress.isEmpty && crowd == nil
    guard !isEmpty || !changes.isEmpty else { return nil }
    let bytes = JSONWriter.object { writer in
      writer.member("type", "presence")
      for part in PeerRecord.parts {
        guard let first = changes.indices.first(where: { changes[$0].sends(part) }) else {
          continue
        }
        isEmpty = false
        writer.name(mapNames[Int(part.rawValue)])
        writer.object { writer in
          for index in first..<changes.count where changes[index].sends(part) {
            if let member = changes[index].new?[part] {
              writer.raw(member)
            } else {
              writer.member(changes[index].key.id.rawValue, JSON.null)
            }
          }
        }
      }
      if !progress.isEmpty { writer.member("progress", progress) }
      if let crowd { writer.member("crowd", crowd) }
    }
    return isEmpty ? nil : OutgoingMessage(bytes)
  }
}
