import LiftboardClient
import LiftboardCore
import LiftboardProtocol
import LiftboardQuery

// Phrases that the terminal client and the commands share. Each is harmless to print.

extension Board {
  /// The item's title in quotes, cut short enough for a sentence.
  package func name(of id: ItemID) -> String {
    switch id {
    case .archive: "the archive"
    case .board: "the board"
    case .labels: "the labels"
    case .people: "the people"
    default: "“\((self[id]?.shownTitle ?? id.rawValue).fitted(to: 40))”"
    }
  }

  package func name(of ids: [ItemID]) -> String {
    ids.count == 1 ? name(of: ids[0]) : "\(ids.count) items"
  }

  /// Where an item lies, such as: To do › Write the copy.
  package func path(to id: ItemID) -> String {
    ancestors(of: id).reversed().filter { !$0.isRoot || $0 == .archive }
      .map { $0 == .archive ? "Archive" : self[$0]?.shownTitle.fitted(to: 40) ?? "" }
      .joined(separator: " › ")
  }

  /// What a peer is doing, such as: Ana is moving “Write the copy” to “Done”.
  package func sentence(for drag: Drag, of peer: String) -> String {
    let held = drag.items.isEmpty ? "something from outside" : name(of: drag.items)
    let preposition = drag.proposal.intent == .insertInto ? "into" : "to"
    let ways = [
      drag.destination.map { "\(preposition) \(name(of: $0.container))" },
      drag.edit.map { "→ \(self.place(of: $0))" },
    ].compactMap(\.self)
    let place = ways.isEmpty ? "to the board" : ways.joined(separator: " ")
    let deed =
      switch drag.proposal.operation {
      case .cancel: "is holding \(held)"
      case .move: "is moving \(held) \(place)"
      case .copy:
        "is \(drag.items.isEmpty ? "bringing" : "copying") \(held) \(place)"
      case .forbidden: "cannot drop \(held) there: \(drag.proposal.refusals.summary)"
      }
    return "\(peer.harmless) \(deed)"
  }
}

extension [Refusal] {
  /// The first refusal's sentence, and how many others say something else.
  package var summary: String {
    let others = Set(map(\.message)).count - 1
    return (first?.message.harmless ?? "") + (others > 0 ? " (And \(others) more.)" : "")
  }
}
