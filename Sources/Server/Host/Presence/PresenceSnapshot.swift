import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWebSocket

/// The presence that many clients are shown at one tick. It never changes, so a fan-out can take
/// several turns of the loop, and a client that falls behind only has to remember which one it had.
final class PresenceSnapshot {
  /// For clients that have sent no attention.
  let everything: Presence?
  /// For the others, sorted by id.
  let records: [PeerRecord]
  let progress: [ItemID: Int]
  let crowd: CrowdSize?

  init(_ everything: Presence) {
    self.everything = everything
    (records, progress, crowd) = ([], everything.progress, nil)
  }

  init(_ records: [PeerRecord], progress: [ItemID: Int], crowd: CrowdSize?) {
    self.records = records
    self.progress = progress
    self.crowd = crowd
    everything = nil
  }

  subscript(id: PeerID) -> PeerRecord? {
    var (low, high) = (0, records.count)
    while low < high {
      let middle = (low + high) / 2
      if records[middle].id.rawValue < id.rawValue { low = middle + 1 } else { high = middle }
    }
    return low < records.count && records[low].id == id ? records[low] : nil
  }

  func showsTheSame(as other: PresenceSnapshot) -> Bool {
    crowd == other.crowd && progress == other.progress && everything == other.everything
      && records.elementsEqual(other.records, by: ===)
  }

  /// A snapshot for one client, with its own records in place of those for the same peers.
  func overlaid(with own: [PeerRecord]) -> PresenceSnapshot {
    let ids = Set(own.map(\.id))
    let shared = everything.map { all in all.peers.keys.map { PeerRecord($0, in: all) } } ?? records
    let all = (shared.filter { !ids.contains($0.id) } + own).sorted {
      $0.id.rawValue < $1.id.rawValue
    }
    return PresenceSnapshot(all, progress: progress, crowd: crowd)
  }

  /// The peers whose records differ.
  func changes(from earlier: PresenceSnapshot) -> [RecordChange] {
    var changes: [RecordChange] = []
    var rest = earlier.records[...]
    for record in records {
      if rest.first === record {
        rest.removeFirst()
        continue
      }
      while let gone = rest.first, gone.id.rawValue < record.id.rawValue {
        changes.append(RecordChange(old: rest.removeFirst(), new: nil))
      }
      let old = rest.first?.id == record.id ? rest.removeFirst() : nil
      if old !== record { changes.append(RecordChange(old: old, new: record)) }
    }
    return changes + rest.map { RecordChange(old: $0, new: nil) }
  }
}

extension OutgoingMessage {
  private static let mapNames = PeerRecord.parts.map { "\($0)" }

  /// A `presence` message, or nil if it would be empty.
  static func presence(
    _ changes: [RecordChange], progress: [ItemID: Int?] = [:], crowd: CrowdSize? = nil
  )
    -> OutgoingMessage?
  {
    var isEmpty = progress.isEmpty && crowd == nil
    let bytes = JSONWriter.object { writer in
      writer.member("type", "presence")
      for part in PeerRecord.parts {
        guard let first = changes.firstIndex(where: { $0.sends(part) }) else { continue }
        isEmpty = false
        writer.name(mapNames[part.rawValue])
        writer.object { writer in
          for change in changes[first...] where change.sends(part) {
            writer.name((change.new ?? change.old)?.id.rawValue ?? "")
            if let value = change.new?[part] {
              writer.raw(value.encoded)
            } else {
              JSON.null.write(to: &writer)
            }
          }
        }
      }
      if !progress.isEmpty { writer.member("progress", progress) }
      writer.member("crowd", ifPresent: crowd)
    }
    return isEmpty ? nil : OutgoingMessage(bytes)
  }
}
