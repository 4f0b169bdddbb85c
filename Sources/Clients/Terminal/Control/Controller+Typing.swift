import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Controller {
  mutating func ask(for purpose: Prompt.Purpose, text: String = "") {
    scene.mode = .typing(Prompt(purpose, text: text, base: scene.live.position))
  }

  mutating func editTitle(of id: ItemID) {
    ask(for: .title(of: id), text: scene.board[id]?.title ?? "")
  }

  mutating func editDue() {
    let cards = scene.subjectCards
    guard let first = cards.first.flatMap({ scene.board[$0] }) else { return }
    ask(for: .due(of: cards), text: cards.count == 1 ? Due(of: first)?.description ?? "" : "")
  }

  mutating func type(_ key: Key, in prompt: Prompt) {
    var prompt = prompt
    switch (key, prompt.purpose) {
    case (.escape, let purpose):
      scene.mode = .browsing
      if case .filter = purpose { scene.filter = Filter() }
    case (.enter, _):
      submit(prompt)
    case (.tab, .title(let id)) where scene.board[id]?.kind == .card:
      submit(prompt)
      editDescription(of: id)
    case (.tab, .comment(let card)):
      scene.mode = .browsing
      requests.append(.edit(Draft(card: card, purpose: .comment, text: prompt.editor.text)))
    default:
      prompt.editor.handle(key)
      show(prompt)
    }
  }

  mutating func insert(_ text: String, in prompt: Prompt) {
    var prompt = prompt
    prompt.editor.insert(text)
    show(prompt)
  }

  private mutating func show(_ prompt: Prompt) {
    scene.mode = .typing(prompt)
    guard case .filter = prompt.purpose else { return }
    scene.filter = Filter(prompt.editor.text)
    let firstMatch = scene.layout.columns.lazy.compactMap(\.entries.first).first
    if scene.currentCard == nil, let firstMatch { scene.focus(on: firstMatch.id) }
  }

  private mutating func submit(_ prompt: Prompt) {
    let text = prompt.editor.text.trimmed
    if let objection = objection(to: text, for: prompt.purpose) {
      scene.notice = Span(objection, .warning)
      return
    }
    scene.mode = .browsing
    switch prompt.purpose {
    case .due(let cards) where cards.count > 1 || text != prompt.original:
      let due: JSON = Due(typed: text, now: scene.now).map { .string($0.field) } ?? .null
      asOneStep { for card in cards { $0.edit(card, fields: ["due": due], base: prompt.base) } }
    case _ where text == prompt.original:
      break
    case .limit(let list):
      edit(list, fields: ["limit": Int(text).map(JSON.int) ?? .null], base: prompt.base)
    case .customField(let name, let card):
      // All custom fields are one field of the card, but only a change to this one is a conflict.
      let isUntouched = customValue(name, of: card) == prompt.original
      setCustomField(
        name, of: card, to: text, base: isUntouched ? scene.live.position : prompt.base)
    case _ where text.isEmpty:
      break
    case .newCard(let container): drop([.card(text)], at: Destination(in: container))
    case .newList: drop([.list(text)], at: Destination(in: .board))
    case .title(let id): edit(id, fields: ["title": .string(text)], base: prompt.base)
    case .comment(let card): comment(on: card, text)
    case .deletingBoard: deleteBoard()
    case .due, .filter: break
    }
  }

  /// Why the text will not do. The prompt stays open, so that it can be mended.
  private func objection(to text: String, for purpose: Prompt.Purpose) -> String? {
    switch purpose {
    case _ where text.isEmpty: nil
    case .due where Due(typed: text, now: scene.now) == nil: "Try \(Due.spellings)."
    case .limit where UInt32(text) == nil: "A limit is a whole number. Leave it empty for none."
    case .deletingBoard where text != scene.board[.board]?.shownTitle.trimmed:
      "That is not the board's title."
    default: nil
    }
  }
}
