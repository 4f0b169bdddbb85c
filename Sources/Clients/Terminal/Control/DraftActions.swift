import LiftboardClient
import LiftboardCore
import LiftboardJSON

/// Opens drafts in a prompt or in the user's editor, and sends what the editor gives back.
struct DraftActions: WorkspaceUser {
  let workspace: Workspace

  func editDescription(of card: ItemID) {
    let text = scene.board[card]?.markdown ?? ""
    openEditor(
      Draft(purpose: .description(of: card), text: text, original: text, base: scene.live.position))
  }

  func openEditor(_ draft: Draft) {
    scene.editing = draft
    workspace.requests.append(.openEditor)
  }

  /// Goes on with a draft that was refused or interrupted. If someone has changed the description
  /// since it was begun, the editor gets both texts.
  func resume(_ draft: Draft) {
    guard case .description(let card) = draft.purpose else {
      return draft.editorFolder == nil ? scene.openPrompt(draft) : openEditor(draft)
    }
    var draft = draft
    let present = scene.board[card]?.markdown ?? ""
    if ![draft.original, draft.text, ""].contains(present) {
      draft.text =
        LineMerge.merge(base: draft.original, ours: draft.text, theirs: present)
        ?? Draft.merging(draft.text, with: present)
    }
    (draft.original, draft.base) = (present, scene.live.position)
    openEditor(draft)
  }

  func finishEditing(_ outcome: ExternalEditor.Outcome) {
    let draft = outcome.draft
    scene.editing = nil
    if let error = outcome.error {
      let message = "Nothing was changed: \(error)."
      guard draft.isWorthKeeping else {
        scene.notice = Span(message, .warning)
        return
      }
      return scene.questions.append(Question(message, about: draft, on: scene.board))
    }
    switch draft.purpose {
    case .description(let card) where !draft.text.utf8.elementsEqual(draft.original.utf8):
      let text: JSON = draft.text.isEmpty ? .null : .string(draft.text)
      ops.edit(card, fields: ["description": text], draft: draft)
    case .comment(let card) where draft.isWorthKeeping:
      ops.comment(on: card, draft.text, draft: draft)
    default:
      break
    }
  }
}
