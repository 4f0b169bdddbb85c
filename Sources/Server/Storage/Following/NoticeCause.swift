import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// What one event did to one card that someone may need to be told of.
struct NoticeCause: Equatable {
  let item: ItemID
  /// Handles.
  var mentioned: Set<String> = []
  /// Accounts.
  var assigned: Set<String> = []
  var comment: Int?

  /// An undo, a copy and an insertion bring nothing new, and so have none.
  static func all(in entry: LogEntry) -> [NoticeCause] {
    guard entry.cause != .undo, entry.cause != .insertion else { return [] }
    if let comment = entry.event.comment {
      guard let text = comment.text, !text.isEmpty else { return [] }
      return [NoticeCause(item: comment.card, mentioned: mentions(in: text), comment: comment.id)]
    }
    let inverses = entry.inverses
    var causes: [NoticeCause] = []
    for case .put(let item, let fields) in entry.event.changes where fields["origin"] == nil {
      let old = inverses[item]
      let wasAssigned = old?.fields["assignees"]?.accounts ?? []
      let cause = NoticeCause(
        item: item,
        mentioned: mentions(in: fields["description"]?.string ?? "")
          .subtracting(mentions(in: old?.fields["description"]?.string ?? "")),
        // The inverse of adding people is removing exactly those.
        assigned: old?.remove["assignees"]?.accounts
          ?? (fields["assignees"]?.accounts ?? []).subtracting(wasAssigned))
      if cause != NoticeCause(item: item) { causes.append(cause) }
      if causes.count == Limits.noticesPerEvent { break }
    }
    return causes
  }

  /// The handles after an `@` that begins a word, outside code. Case does not count.
  static func mentions(in text: String) -> Set<String> {
    let prose = text.unicodeScalars.split(separator: "`", omittingEmptySubsequences: false)
    var handles: Set<String> = []
    for (index, part) in prose.enumerated()
    where index.isMultiple(of: 2) || index == prose.count - 1 {
      for at in part.indices where part[at] == "@" {
        let before = at > part.startIndex ? part[part.index(before: at)] : " "
        guard
          !before.isASCII
            || !(before.properties.isAlphabetic || "0123456789/@".unicodeScalars.contains(before))
        else { continue }
        let word = part[at...].dropFirst().prefix(33).prefix {
          Account.isHandleCharacter($0) || ("A"..."Z").contains($0)
        }
        if case let handle = String(word).lowercased(), Account.isHandle(handle) {
          handles.insert(handle)
        }
      }
    }
    return handles
  }
}
