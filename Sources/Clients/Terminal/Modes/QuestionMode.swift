import LiftboardClient
import LiftboardCore

/// The keys that answer the question in the status line.
struct QuestionMode: WorkspaceUser {
  let workspace: Workspace
  let question: Question

  /// Returns whether the key was used. If not, it goes to the mode behind the question.
  func handle(_ key: Key) -> Bool {
    let choice = question.choice(for: key)
    guard choice != nil || key == .escape || question.isConfirmation else {
      // The two texts cover the board, so no key may act on it unseen.
      return question.unsavedText != nil && ![.control("c"), .control("z")].contains(key)
    }
    scene.questions.removeLast()
    if let choice {
      perform(choice.action)
    } else if let draft = question.draft {
      scene.killedText = draft.text
    }
    return true
  }

  private func perform(_ action: Question.Action) {
    switch action {
    case .move(let items, let destination): ops.move(items, to: destination)
    case .edit(let items, let patch):
      ops.edit(items, patch, base: scene.live.position, draft: question.draft)
    case .resumeDraft: question.draft.map(DraftActions(workspace: workspace).resume)
    case .addDraftAsCard: question.draft.map(addAsCard)
    case .upload(let files, let destination):
      UploadActions(workspace: workspace).upload(files, to: destination)
    case .addText(let text, let destination): ops.drop([.card(pasted: text)], at: destination)
    case .delete(let item): ops.track(client.delete([item], base: scene.live.position), as: .other)
    case .replaceLink(let role): LinkActions(workspace: workspace).replaceLink(of: role)
    }
  }

  private func addAsCard(_ draft: Draft) {
    guard let list = scene.focusedList else {
      scene.questions.append(question)
      scene.notice = Span("Add a list first, with N.", .warning)
      return
    }
    ops.drop([.card(pasted: draft.text)], at: Destination(in: list), draft: draft)
  }
}
