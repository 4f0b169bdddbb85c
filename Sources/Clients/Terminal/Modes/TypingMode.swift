import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardQuery

/// The keys of a prompt in the status line.
struct TypingMode: WorkspaceUser {
  let workspace: Workspace
  let prompt: Prompt

  func handle(_ key: Key) {
    switch (key, prompt.purpose) {
    case (.escape, let purpose):
      scene.mode = .browsing
      if prompt.draft.isWorthKeeping { scene.killedText = prompt.editor.text }
      if purpose == .filter { scene.filter = Filter() }
    case (.enter, _):
      submit()
    case (.tab, .title(let id)) where scene.board[id]?.kind == .card:
      submit()
      DraftActions(workspace: workspace).editDescription(of: id)
    case (.tab, .comment):
      scene.mode = .browsing
      DraftActions(workspace: workspace).openEditor(prompt.draft)
    default:
      change { $0.handle(key) }
    }
  }

  func paste(_ text: String) { change { $0.insert(text) } }

  private func change(_ edit: (inout LineEditor) -> Void) {
    var prompt = prompt
    edit(&prompt.editor)
    (scene.mode, scene.killedText) = (.typing(prompt), prompt.editor.killed)
    guard prompt.purpose == .filter else { return }
    scene.filter = Filter(prompt.editor.text)
    let firstMatch = scene.layout.columns.lazy.compactMap(\.entries.first).first
    if scene.currentCard == nil, let firstMatch { scene.focus(on: firstMatch.id) }
  }

  private func submit() {
    let (draft, text) = (prompt.draft, prompt.editor.text.trimmed)
    if let problem = problem(with: text) {
      scene.notice = Span(problem, .warning)
      return
    }
    scene.mode = .browsing
    switch draft.purpose {
    case .due(let cards) where cards.count > 1 || text != draft.original:
      let due: JSON = Due(typed: text, now: scene.now).map { .string($0.field) } ?? .null
      ops.edit(cards, Patch(fields: ["due": due]), base: draft.base)
    case _ where text == draft.original:
      break
    case .limit(let list):
      ops.edit(list, fields: ["limit": Int(text).map(JSON.int) ?? .null], base: draft.base)
    case .customField(let name, let card):
      ItemActions(workspace: workspace).setCustomField(
        name, of: card, to: text, base: draft.base, draft: draft)
    case _ where text.isEmpty:
      break
    case .newCard(let container):
      ops.drop([.card(text)], at: prompt.destination ?? Destination(in: container), draft: draft)
    case .newList: ops.drop([.list(text)], at: Destination(in: .board), draft: draft)
    case .title(let id): ops.edit(id, fields: ["title": .string(text)], draft: draft)
    case .comment(let card): ops.comment(on: card, text, draft: draft)
    case .deletingBoard: LinkActions(workspace: workspace).deleteBoard()
    case .description, .due, .filter: break
    }
  }

  /// Why the text cannot be used. The prompt then stays open, so that it can be corrected.
  private func problem(with text: String) -> String? {
    switch prompt.purpose {
    case _ where text.isEmpty: nil
    case .due where Due(typed: text, now: scene.now) == nil: "Try \(Due.spellings)."
    case .limit where UInt32(text) == nil: "A limit is a whole number. Leave it empty for none."
    case .deletingBoard where text != scene.board[.board]?.shownTitle.trimmed:
      "That is not the board's title."
    default: nil
    }
  }
}
