import LiftboardClient
import LiftboardCore
import LiftboardQuery
import LiftboardSystem

extension Controller {
  /// Opens the user's editor on the card's description, and on an unsaved one if there is one.
  mutating func editDescription(of card: ItemID, with unsaved: String? = nil) {
    let present = scene.board[card]?.markdown ?? ""
    let purpose = Draft.Purpose.description(original: present, base: scene.live.position)
    let text = unsaved.map { present.isEmpty ? $0 : Draft.merging($0, with: present) } ?? present
    requests.append(.edit(Draft(card: card, purpose: purpose, text: text)))
  }

  /// Takes what came back from the user's editor.
  mutating func finishEditing(_ draft: Draft, as outcome: Result<String, SystemError>) {
    switch (outcome, draft.purpose) {
    case (.failure(let error), _):
      scene.notice = Span("Nothing was changed: \(error).", .warning)
    case (.success(let text), .description(let original, let base)):
      guard !text.utf8.elementsEqual(original.utf8) else { return }
      edit(draft.card, fields: ["description": text.isEmpty ? .null : .string(text)], base: base)
    case (.success(let text), .comment):
      if !text.trimmed.isEmpty { comment(on: draft.card, text) }
    }
  }

  mutating func comment(on card: ItemID, _ text: String) {
    note(client.comment(on: card, text), as: .comment)
  }
}
