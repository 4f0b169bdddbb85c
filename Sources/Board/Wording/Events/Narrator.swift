import LiftboardCore
import LiftboardJSON

/// Puts events into words. Items go by their present titles, so what has been deleted has none.
package struct Narrator {
  private let board: Board

  package init(board: Board) { self.board = board }

  package func activity(_ summary: EventSummary) -> Activity {
    let template = sentence(for: summary)
      .template(isMany: summary.count > 1, isUndo: summary.isUndo)
    let args = JSONObject(members: template.arguments.map { ($0.name, value($0.name, summary)) })
    // Every template begins with the name, which the protocol's `text` leaves out.
    let text = template.filled(with: args).utf8.dropFirst(summary.name.utf8.count + 1)
    return Activity(
      seq: summary.seq, at: summary.at, name: summary.name, account: summary.account,
      text: String(decoding: text, as: UTF8.self), key: template.key, args: args,
      items: summary.items.filter(board.contains))
  }

  private func sentence(for summary: EventSummary) -> ActivitySentence {
    let exists = summary.items.first.map(board.contains) ?? false
    let hasTag = exists && summary.tag.map(board.contains) ?? false
    return switch summary.sentence {
    // What was written on a deleted item is not shown.
    case .renamed where !exists: .changedTitle
    case .madeDue where !exists: .changedDue
    case .labelled where !hasTag, .relabelled where !hasTag, .unlabelled where !hasTag:
      .changedLabels
    case .assigned where !hasTag, .unassigned where !hasTag: .changedAssignees
    case .movedAndLabelled where !hasTag, .movedAndAssigned where !hasTag,
      .movedAndDue where !exists:
      .movedTo
    // A placeholder has a title only until its file is attached to a card.
    case .startedUpload where exists, .startedUploads where exists: .added
    default: summary.sentence
    }
  }

  private func value(_ argument: String, _ summary: EventSummary) -> JSON {
    switch argument {
    case "name": .string(summary.name)
    case "item": title(of: summary.items.first)
    case "from": title(of: summary.from)
    case "to": title(of: summary.to)
    case "label", "person": title(of: summary.tag)
    case "old": .string(summary.oldTitle ?? "")
    case "new": .string(summary.newTitle ?? "")
    case "date": .string(summary.date ?? "")
    case "count": .int(summary.count)
    case "more": .int(summary.count - 1)
    default: .null
    }
  }

  private func title(of id: ItemID?) -> JSON {
    id.flatMap { board[$0] }.map { .string($0.title.shortened) } ?? .null
  }
}
